// An ability that no script covers: its owner opens it, performs its steps, and closes it.
import type { Text } from '../../../engine/text';
import { reasons } from '../i18n/reasons';
import type { ActionOf } from './actions';
import { announce, openByHand } from './check-timing';
import { canPay } from './cost';
import { addWaiting, effectFor, withoutScript } from './cues';
import { stillLooked } from './picking';
import { clearResolution } from './play-card';
import { abilitiesOf } from './queries';
import type { Step } from './script';
import { type Effect, faceOf, newEffect, type State, zoneOf } from './state';
import { runSteps } from './steps';
import type { Rule, Table } from './types';
import { isPublic, type Seat } from './vocabulary';
import { reveal } from './zones';

function byHand(state: State, seat: Seat, card: number, index?: number): Effect {
  const ability = index === undefined ? undefined : abilitiesOf(state, { seat, card })[index];
  return effectFor(state, { seat, card }, ability && withoutScript(ability));
}

export function refuseOpen(state: State, seat: Seat, { card }: ActionOf<'open'>): Text | undefined {
  if (card === undefined) return undefined;
  const zone = zoneOf(state.players[seat], card);
  return zone && (zone === 'hand' || isPublic(zone)) ? undefined : reasons.notYourCard;
}

export function* open(table: Table, seat: Seat, { card, ability }: ActionOf<'open'>): Rule {
  const { state } = table;
  if (card !== undefined) yield* reveal(table, state.players[seat], [card], { chosen: true });
  openByHand(table, card === undefined ? newEffect({ seat }) : byHand(state, seat, card, ability));
}

export function refuseQueue(state: State, seat: Seat, action: ActionOf<'queue'>): Text | undefined {
  const ref = { seat, card: action.card };
  if (!faceOf(state, ref) || !zoneOf(state.players[seat], ref.card)) return reasons.notYourCard;
  return abilitiesOf(state, ref)[action.ability] ? undefined : reasons.noAbility;
}

export function queue(table: Table, seat: Seat, { card, ability }: ActionOf<'queue'>): void {
  const effect = byHand(table.state, seat, card, ability);
  addWaiting(table.state, effect);
  announce(table, effect, 'queued');
}

/** A step may point at any face-up card, and at the hidden ones that its own player can see. */
export function refuseStep(
  state: State,
  effect: Effect,
  action: ActionOf<'step'>,
): Text | undefined {
  const { step, on } = action;
  if (step.do === 'pay' && !canPay(state, effect, step.cost)) return reasons.cannotPay;
  if (!on) return undefined;
  const zone = zoneOf(state.players[on.seat], on.card);
  const isOwn = on.seat === effect.seat;
  const isSeen = zone === 'hand' || stillLooked(state, effect).includes(on.card);
  return zone && (isPublic(zone) || (isOwn && isSeen)) ? undefined : reasons.notYourCard;
}

/** Whether a step would turn over the opponent's deck or stock, other than as damage. */
export function priesOpen(step: Step): boolean {
  if ('steps' in step) return step.steps.some(priesOpen);
  if (step.do === 'boost') return step.bonus.ability?.script !== undefined;
  if (step.do === 'top') return !!step.foe && !isPublic(step.from);
  return step.do === 'look' && !!step.foe;
}

export function* performStep(table: Table, effect: Effect, { step, on }: ActionOf<'step'>): Rule {
  effect.chosen = on ? [{ ...on }] : [];
  yield* runSteps(table, effect, [step]);
}

export function* close(table: Table, { seat }: Effect): Rule {
  table.state.open = undefined;
  table.emit({ type: 'close', seat });
  yield* clearResolution(table, seat);
}

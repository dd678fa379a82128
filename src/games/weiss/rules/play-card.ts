import type { Handle } from '../../../engine/secrets/deck';
import type { Text } from '../../../engine/text';
import { reasons } from '../i18n/reasons';
import type { ActionOf } from './actions';
import type { Card } from './cards';
import { announce, isSpent, openByHand, spend } from './check-timing';
import { canPay, payCost, payStock } from './cost';
import { effectFor, raise } from './cues';
import { interrupts } from './interrupts';
import { enter } from './phases';
import { abilitiesOf, conditionsHold, levelOf } from './queries';
import type { Ability } from './script';
import { characterOf, type Effect, type Ref, type State } from './state';
import { runSteps } from './steps';
import type { Rule, Table } from './types';
import type { Seat } from './vocabulary';
import { enterStage, facesOf, faceUp, put, reveal, send } from './zones';

const backupOf = (card: Card): Ability | undefined =>
  card.abilities.find(({ script }) => script?.backup !== undefined);

/** Why a card of the hand cannot be played now, if it cannot. Its owner's phone knows in advance. */
export function refuseCard(state: State, ref: Ref, card: Card): Text | undefined {
  const player = state.players[ref.seat];
  const { level, clock, stock } = player.zones;
  if (state.phase === 'counter') {
    if (!card.counter) return reasons.noCounter;
    if (card.type === 'character') return refuseBackup(state, ref, backupOf(card));
  } else if (state.phase !== 'main' && !(state.phase === 'climax' && card.type === 'climax')) {
    return reasons.notNow;
  }
  const needed = levelOf(state, ref, card);
  if (card.type !== 'climax' && needed > level.length) return reasons.level(needed);
  const hasColour = facesOf(player, [...level, ...clock]).some((one) => one.colour === card.colour);
  if (!hasColour && (card.type === 'climax' || needed > 0)) return reasons.colour(card.colour);
  return card.cost > stock.length ? reasons.stock(card.cost) : undefined;
}

/** A Backup needs its level and its cost, but no colour. One that is run by hand is not checked. */
function refuseBackup(state: State, ref: Ref, ability: Ability | undefined): Text | undefined {
  const { backup = 0, cost = {} } = ability?.script ?? {};
  if (backup > state.players[ref.seat].zones.level.length) return reasons.level(backup);
  return canPay(state, effectFor(state, ref, ability), cost) ? undefined : reasons.cannotPay;
}

/** A hidden card is judged once it is shown: one that may not be played stays in the hand. */
export function* playCard(table: Table, seat: Seat, card: Handle, position?: number): Rule {
  const { state } = table;
  const player = state.players[seat];
  const ref = { seat, card };
  yield* reveal(table, player, [card], { chosen: true });
  const face = faceUp(player, card);
  const isCounter = state.phase === 'counter';
  const lacksPosition = face.type === 'character' && !isCounter && position === undefined;
  const isEarly = face.type === 'climax' && state.phase !== 'climax';
  if (lacksPosition || isEarly || refuseCard(state, ref, face)) {
    table.emit({ type: 'misplay', seat, card: face });
    return;
  }

  table.emit({ type: 'play', seat, card: face });
  if (isCounter) enter(state, 'damage');
  if (isCounter && face.type === 'character') {
    yield* playBackup(table, effectFor(state, ref, backupOf(face)));
    return;
  }
  yield* payStock(table, player, face.cost);
  if (face.type === 'character') {
    enterStage(table, player, card, { position });
  } else if (face.type === 'climax') {
    put(table, player, card, 'climax');
    raise(state, { cue: 'climax', seat, card });
    enter(state, 'attack');
  } else {
    put(table, player, card, 'resolution');
    yield* playEvent(table, ref, face);
  }
}

function* playBackup(table: Table, effect: Effect): Rule {
  if (effect.ability) yield* activate(table, effect);
  else openByHand(table, effect);
  raise(table.state, { cue: 'backup', seat: effect.seat, card: effect.source });
}

function* playEvent(table: Table, ref: Ref, { abilities }: Card): Rule {
  const { state } = table;
  const texts = abilities.filter(({ kind }) => kind === 'event');
  if (texts.length === 0 || texts.some(({ script }) => !script)) {
    openByHand(table, effectFor(state, ref));
    return;
  }
  for (const ability of texts) {
    yield* runSteps(table, effectFor(state, ref, ability), ability.script?.steps ?? []);
  }
  yield* clearResolution(table, ref.seat);
}

export function* clearResolution(table: Table, seat: Seat): Rule {
  const player = table.state.players[seat];
  yield* send(table, player, [...player.zones.resolution], 'waiting');
  yield* interrupts(table);
}

export function activatedEffect(
  state: State,
  seat: Seat,
  use: ActionOf<'use'>,
): Effect | undefined {
  const character = characterOf(state, seat, use.card);
  const ability = character && abilitiesOf(state, character)[use.ability];
  const isUsable = ability?.kind === 'act' && ability.script?.backup === undefined;
  return character && isUsable ? effectFor(state, character, ability) : undefined;
}

export function refuseUse(state: State, effect: Effect | undefined): Text | undefined {
  if (!effect) return reasons.noAbility;
  if (isSpent(state, effect)) return reasons.oncePerTurn;
  if (!conditionsHold(state, effect)) return reasons.notNow;
  return canPay(state, effect, effect.ability?.script?.cost ?? {}) ? undefined : reasons.cannotPay;
}

export function* activate(table: Table, effect: Effect): Rule {
  const { state } = table;
  const script = effect.ability?.script;
  const begin = (): void => {
    if (script) announce(table, effect, 'ability');
    spend(state, effect);
    raise(state, { cue: 'act', seat: effect.seat, card: effect.source });
  };
  if (!script) {
    begin();
    openByHand(table, effect);
  } else if (
    yield* payCost(table, effect, script.cost ?? {}, { optional: false, announce: begin })
  ) {
    yield* runSteps(table, effect, script.steps ?? []);
  }
}

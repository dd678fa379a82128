import { itemAt } from '../../../engine/lists';
import { askChoice } from '../../../engine/match/ask';
import type { Handle } from '../../../engine/secrets/deck';
import { en } from '../../../engine/text';
import { canPay, payCost } from './cost';
import { isAlike } from './cues';
import { interrupts, takePenalty } from './interrupts';
import { checkLoss } from './outcome';
import { conditionsHold, powerOf } from './queries';
import type { Step } from './script';
import { characterAt, type Effect, faceOf, inTurnOrder, type Player, sourceOf } from './state';
import { type State, zoneOf } from './state';
import { openPositions, runSteps, listTargets } from './steps';
import type { Rule, Table } from './types';
import { send } from './zones';

/** Abilities that fire one another without end are cut off here. */
const MAX_ABILITIES_IN_A_ROW = 200;

/**
 * Rule actions until none is left, then one waiting ability, and again. It returns early when an
 * ability is opened by hand, and starts afresh when that is closed.
 */
export function* checkTiming(table: Table): Rule {
  const { state } = table;
  for (let played = 0; played < MAX_ABILITIES_IN_A_ROW; played++) {
    yield* ruleActions(table);
    const [player] = inTurnOrder(state).filter((one) => dueFor(state, one).length > 0);
    if (state.result || !player) break;
    const effect = yield* nextAbility(state, player);
    if (!effect) continue;
    state.waiting.splice(state.waiting.indexOf(effect), 1);
    yield* resolve(table, effect);
    if (state.open) return;
  }
  state.waiting = [];
}

function* ruleActions(table: Table): Rule {
  const { state } = table;
  for (;;) {
    yield* interrupts(table);
    checkLoss(table);
    if (state.result) return;
    const players = inTurnOrder(state);
    const owing = players.filter((player) => player.refreshPoints > 0);
    const leaving = players.map((player) => misplaced(state, player));
    if (owing.length + leaving.flat().length === 0) return;
    for (const [index, player] of players.entries()) {
      for (const card of itemAt(leaving, index)) yield* send(table, player, [card], 'waiting');
    }
    for (const player of owing) {
      player.refreshPoints--;
      yield* takePenalty(table, player);
    }
  }
}

/** Characters pushed out or out of power, an earlier climax, and markers under nothing. */
function misplaced(state: State, player: Player): Handle[] {
  const { characters, zones } = player;
  const fallen = characters.filter(
    (one) => characterAt(player, one.position) !== one || powerOf(state, one) <= 0,
  );
  const orphans = zones.markers.filter((card) =>
    characters.every(({ markers }) => !markers.includes(card)),
  );
  return [...fallen.map(({ card }) => card), ...zones.climax.slice(0, -1), ...orphans];
}

export function isSpent(state: State, effect: Effect): boolean {
  const { ability } = effect;
  if (!ability?.script?.oncePerTurn) return false;
  return sourceOf(state, effect)?.used.includes(en(ability.text)) ?? false;
}

/** False where everyone can see that the step would come to nothing, so nobody need be asked. */
function isWorthAsking(state: State, effect: Effect, step: Step): boolean {
  const player = state.players[effect.seat];
  switch (step.do) {
    case 'pay':
      return canPay(state, effect, step.cost) && hasPoint(state, effect, step.steps);
    case 'may':
      return hasPoint(state, effect, step.steps);
    case 'maySend':
      return listTargets(state, effect, step.on).length > 0;
    case 'encore':
      return effect.source !== undefined && zoneOf(player, effect.source) === 'waiting';
    case 'top':
      return !!step.foe || player.zones[step.from].length > 0;
    case 'shift':
      return openPositions(state, effect, step.row).length > 0;
    default:
      return true;
  }
}

const hasPoint = (state: State, effect: Effect, steps: readonly Step[]): boolean =>
  steps.some((step) => isWorthAsking(state, effect, step));

/** A player's waiting abilities that could do something now. The others wait until none can. */
export const dueFor = (state: State, { seat }: Player): Effect[] =>
  state.waiting.filter((effect) => {
    const script = effect.ability?.script;
    if (effect.seat !== seat || !script) return effect.seat === seat;
    const isLive = conditionsHold(state, effect) && !isSpent(state, effect);
    return isLive && hasPoint(state, effect, script.steps ?? []);
  });

/** Where only hand-run abilities wait, the player may say that none of them has fired. */
function* nextAbility(state: State, player: Player): Rule<Effect | undefined> {
  const due = dueFor(state, player);
  const effects = due.filter((one, index) => due.findIndex((to) => isAlike(one, to)) === index);
  const least = effects.some(({ ability }) => ability?.script) ? 1 : 0;
  if (effects.length === least) return effects[0];
  const prompt = { kind: 'waiting', effects } as const;
  const { seat } = player;
  const [option] = yield* askChoice({ seat, prompt, options: effects.length, least, most: 1 });
  if (option !== undefined) return effects[option];
  state.waiting = state.waiting.filter((effect) => !due.includes(effect));
  return undefined;
}

export function announce(table: Table, effect: Effect, type: 'ability' | 'open' | 'queued'): void {
  const { seat, source, ability } = effect;
  const card = source === undefined ? undefined : faceOf(table.state, { seat, card: source });
  table.emit({ type, seat, name: card?.name, text: ability?.text });
}

export function openByHand(table: Table, effect: Effect): void {
  table.state.open = effect;
  announce(table, effect, 'open');
}

export function spend(state: State, effect: Effect): void {
  const { ability } = effect;
  if (ability?.script?.oncePerTurn) sourceOf(state, effect)?.used.push(en(ability.text));
}

function* resolve(table: Table, effect: Effect): Rule {
  const steps = effect.ability?.script?.steps;
  if (!steps) {
    openByHand(table, effect);
    return;
  }
  const begin = (): void => {
    announce(table, effect, 'ability');
    spend(table.state, effect);
  };
  // An ability that is declined has not been used, and earns no line in the journal.
  const [first] = steps;
  if (first?.do === 'pay' && steps.length === 1) {
    const paid = yield* payCost(table, effect, first.cost, { optional: true, announce: begin });
    if (paid) yield* runSteps(table, effect, first.steps);
  } else {
    begin();
    yield* runSteps(table, effect, steps);
  }
}

// Carries out the steps of an ability, whether a script lists them or a person does.
import { en } from '../../../engine/text';
import { asks } from '../i18n/asks';
import { boost, shift, turn } from './characters';
import { askPosition, askWhether, chooseCards } from './choices';
import { payCost } from './cost';
import { brainstorm, draw, sendFromDeck, takeDamage } from './deck-top';
import { resolveIcon } from './icons';
import { interrupts } from './interrupts';
import { askHowMany, countOf, look, moveOthers, pick, stillLooked, whose } from './picking';
import { holds, membersOf } from './queries';
import type { Step, StepOf, Target } from './script';
import { type Character, characterAt, characterOf, type Effect } from './state';
import { type Ref, refsTo, sourceOf, type State, zoneOf } from './state';
import type { Rule, Table } from './types';
import { BACK, CENTRE, POSITIONS, type Zone } from './vocabulary';
import { enterStage, faceUp, reveal, send, shuffleZone, topOf } from './zones';

/** Repeats inside repeats stop here. No printed card comes near it. */
const MAX_STEPS = 200;

export function* runSteps(
  table: Table,
  effect: Effect,
  steps: readonly Step[],
  budget = { left: MAX_STEPS },
): Rule {
  const { state } = table;
  for (const step of steps) {
    if (state.result || budget.left-- <= 0) return;
    const legacyStep = convertLegacyMaySend(effect, step);
    if (legacyStep) {
      const isAccepted = yield* askToProceed(state, effect);
      if (isAccepted && (yield* sendTargets(table, effect, legacyStep))) {
        yield* runSteps(table, effect, legacyStep.steps, budget);
      }
    } else if ('steps' in step) {
      const times = yield* timesFor(table, effect, step);
      for (let done = 0; done < times; done++) yield* runSteps(table, effect, step.steps, budget);
    } else {
      yield* runStep(table, effect, step);
      yield* interrupts(table);
    }
  }
}

/**
 * Decks sealed under rules version 1 hold `maySend` as a `may` that starts with a `send`. Their logs
 * answer its question even where there is no target, so it is still asked.
 */
function convertLegacyMaySend({ ability }: Effect, step: Step): StepOf<'maySend'> | undefined {
  if (step.do !== 'may') return undefined;
  const [first, ...steps] = step.steps;
  if (first?.do !== 'send' || first.on === 'self' || steps.length === 0) return undefined;
  const isConditional = /if you d(?:o|id)\b/i.test(en(ability?.text ?? ''));
  return isConditional ? { ...first, do: 'maySend', steps } : undefined;
}

type Block = Extract<Step, { steps: Step[] }>;

function* timesFor(table: Table, effect: Effect, step: Block): Rule<number> {
  const { state } = table;
  switch (step.do) {
    case 'repeat':
      return countOf(state, effect, step.times);
    case 'if':
      return Number(holds(state, effect, step.condition));
    case 'pay':
      return Number(yield* payCost(table, effect, step.cost, { optional: !step.forced }));
    case 'may':
      return Number(yield* askToProceed(state, effect));
    case 'maySend': {
      const isPossible = listTargets(state, effect, step.on).length > 0;
      const isAccepted = isPossible && (yield* askToProceed(state, effect));
      return Number(isAccepted && (yield* sendTargets(table, effect, step)));
    }
  }
}

function askToProceed(state: State, effect: Effect): Rule<boolean> {
  const cards = refsTo(whose(state, effect), stillLooked(state, effect));
  return askWhether(effect.seat, { effect, cards });
}

/** Returns whether there was a target to send. */
function* sendTargets(table: Table, effect: Effect, { on, to }: StepOf<'maySend'>): Rule<boolean> {
  const hasTarget = listTargets(table.state, effect, on).length > 0;
  yield* runSteps(table, effect, [{ do: 'send', on, to }]);
  return hasTarget;
}

function* runStep(table: Table, effect: Effect, step: Exclude<Step, Block>): Rule {
  const { state } = table;
  const { seat } = effect;
  const player = state.players[seat];
  switch (step.do) {
    case 'draw': {
      const most = countOf(state, effect, step.count);
      yield* draw(table, player, step.upTo ? yield* askHowMany(effect, most) : most);
      break;
    }
    case 'top':
      yield* sendTop(table, effect, step);
      break;
    case 'flip': {
      const count = countOf(state, effect, step.count);
      effect.seen = refsTo(player, yield* brainstorm(table, player, count));
      break;
    }
    case 'look':
      yield* look(table, effect, step);
      break;
    case 'pick':
      yield* pick(table, effect, step);
      break;
    case 'others':
      yield* moveOthers(table, effect, step.to);
      break;
    case 'shuffle': {
      const owner = whose(state, effect, step.foe);
      shuffleZone(owner, step.zone);
      table.emit({ type: 'shuffle', seat: owner.seat, zone: step.zone });
      break;
    }
    case 'damage': {
      const amount = countOf(state, effect, step.amount);
      const source = step.own ? undefined : effect.source;
      yield* takeDamage(table, whose(state, effect, !step.own), amount, source);
      break;
    }
    case 'choose': {
      const from = membersOf(state, effect, { ...step.of, zone: 'stage' });
      const choice = { from, count: step.count, upTo: step.upTo, effect, ask: asks.character };
      effect.chosen = yield* chooseCards(state, seat, choice);
      break;
    }
    case 'boost':
      for (const target of charactersIn(state, effect, step.on)) boost(table, effect, target, step);
      break;
    case 'pose':
      for (const target of charactersIn(state, effect, step.on)) turn(table, [target], step.pose);
      break;
    case 'send':
      for (const target of listTargets(state, effect, step.on))
        yield* sendOne(table, effect, target, step);
      break;
    case 'show': {
      const own = listTargets(state, effect, step.on).filter((ref) => ref.seat === seat);
      const cards = own.map(({ card }) => card);
      table.emit({
        type: 'show',
        seat,
        cards: yield* reveal(table, player, cards, { chosen: true }),
      });
      break;
    }
    case 'shift': {
      const source = sourceOf(state, effect);
      const open = openPositions(state, effect, step.row);
      if (source && open.length > 0) shift(table, source, yield* askPosition(seat, source, open));
      break;
    }
    case 'encore':
      if (effect.source === undefined || zoneOf(player, effect.source) !== 'waiting') break;
      if (faceUp(player, effect.source).type !== 'character') break;
      table.emit({ type: 'encore', seat, card: faceUp(player, effect.source) });
      enterStage(table, player, effect.source, { position: effect.position, pose: 'rest' });
      break;
    case 'checks':
      if (state.attack) state.attack.checks = step.count;
      break;
    case 'icon':
      yield* resolveIcon(table, player, step.icon);
  }
}

export const openPositions = (state: State, effect: Effect, row: 'centre' | 'back'): number[] =>
  (row === 'back' ? BACK : CENTRE).filter((one) => !characterAt(whose(state, effect), one));

function* sendTop(table: Table, effect: Effect, step: StepOf<'top'>): Rule {
  const { from, to, bottom } = step;
  const player = whose(table.state, effect, step.foe);
  const count = countOf(table.state, effect, step.count);
  const how = { host: step.foe ? undefined : effect.source };
  if (from === 'deck') {
    effect.seen = refsTo(player, yield* sendFromDeck(table, player, { count, to, bottom }, how));
    return;
  }
  const cards = bottom ? player.zones[from].slice(0, count) : topOf(player, from, count);
  effect.seen = refsTo(player, cards);
  yield* send(table, player, cards, to, how);
}

/** An ability loses track of its own card once something else has taken it further than these. */
const WITHIN_REACH: (Zone | undefined)[] = ['stage', 'climax', 'resolution', 'waiting'];

export function listTargets(state: State, effect: Effect, target: Target): Ref[] {
  const { seat, source, opponent } = effect;
  if (target === 'chosen') return effect.chosen;
  if (target === 'all') return [...state.players[seat].characters];
  if (target === 'self') {
    const isAtHand =
      source !== undefined && WITHIN_REACH.includes(zoneOf(state.players[seat], source));
    return isAtHand ? [{ seat, card: source }] : [];
  }
  if (!opponent || effect.opponentReplaced) return [];
  return characterOf(state, opponent.seat, opponent.card) ? [opponent] : [];
}

const charactersIn = (state: State, effect: Effect, target: Target): Character[] =>
  listTargets(state, effect, target).flatMap(
    ({ seat, card }) => characterOf(state, seat, card) ?? [],
  );

function* sendOne(table: Table, effect: Effect, ref: Ref, { to, pose }: StepOf<'send'>): Rule {
  const { seat, card } = ref;
  const character = characterOf(table.state, seat, card);
  if (character && to === 'stage') {
    shift(table, character, yield* askPosition(effect.seat, ref, POSITIONS));
    return;
  }
  const host = seat === effect.seat && card !== effect.source ? effect.source : undefined;
  const how = { chosen: true, by: effect.seat, pose, host };
  if (seat === effect.seat) effect.looked = effect.looked.filter((other) => other !== card);
  yield* send(table, table.state.players[seat], [card], to, how);
}

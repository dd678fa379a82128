// The turn: the game runs on by itself until it comes to a decision.
import { asks } from '../i18n/asks';
import { battleStep, damageStep, readyAttackers, retireOne, triggerStep } from './attack';
import { checkTiming, dueFor } from './check-timing';
import { chooseCards } from './choices';
import { raise } from './cues';
import { draw } from './deck-top';
import { battleOf, inTurnOrder, type Phase, refsTo, type State } from './state';
import type { Rule, Table } from './types';
import { type Cue, HAND_LIMIT, otherSeat, type Seat, SEATS } from './vocabulary';
import { send } from './zones';

const NEXT_PHASE: Partial<Record<Phase, Phase>> = {
  ...{ stand: 'draw', draw: 'clock', clock: 'main', main: 'climax', climax: 'attack' },
  ...{ trigger: 'counter', counter: 'damage', damage: 'battle', battle: 'attackEnd' },
  ...{ attackEnd: 'attack', attack: 'encore', encore: 'end', end: 'expiry' },
};

const OPENING_CUES: Partial<Record<Phase, Cue>> = {
  draw: 'drawPhase',
  main: 'mainPhase',
  climax: 'climaxPhase',
  damage: 'damageStep',
  battle: 'battleStep',
  attackEnd: 'attackEnd',
  encore: 'encoreStep',
  end: 'turnEnd',
};

export function enter(state: State, phase: Phase): void {
  Object.assign(state, { phase, begun: false, passed: [] });
}

function begin(state: State): void {
  const { phase, active: seat, attack } = state;
  const cue = phase === 'attack' && state.attacks === 0 ? 'attackPhase' : OPENING_CUES[phase];
  state.begun = true;
  if (cue && (phase !== 'battle' || battleOf(state))) {
    raise(state, { cue, seat, card: attack?.attacker });
  }
}

/** Who the phase itself waits for. A hand with no option in it is asked all the same. */
function deciderOf(state: State): Seat | undefined {
  const { phase, active } = state;
  const hasHand = (seat: Seat): boolean => state.players[seat].zones.hand.length > 0;
  if (phase === 'mulligan' || phase === 'main') return active;
  if (phase === 'clock' || phase === 'climax') return hasHand(active) ? active : undefined;
  if (phase === 'attack') return readyAttackers(state).length > 0 ? active : undefined;
  const mayCounter = phase === 'counter' && state.attack?.kind === 'frontal';
  return mayCounter && hasHand(otherSeat(active)) ? otherSeat(active) : undefined;
}

/** Who has asked to stop here, and would not be stopped anyway. */
export function holderOf(state: State): Seat | undefined {
  if (state.turn === 0) return undefined;
  return inTurnOrder(state).find(
    ({ seat, holds }) => holds && !state.passed.includes(seat) && seat !== deciderOf(state),
  )?.seat;
}

export function waitingFor(state: State): Seat[] {
  if (state.result) return [];
  if (state.paper) return [...SEATS];
  if (state.phase === 'decks') {
    const choosing = SEATS.filter((seat) => !state.players[seat].seal);
    return choosing.length > 0 ? choosing : ['white'];
  }
  const seat = state.open?.seat ?? holderOf(state) ?? deciderOf(state);
  return seat ? [seat] : [];
}

export function* runOn(table: Table): Rule {
  const { state } = table;
  while (!state.result && !state.open && (state.paper || state.turn > 0)) {
    yield* checkTiming(table);
    if (state.paper || isHalted(state)) return;
    if (!state.begun) begin(state);
    else if (waitingFor(state).length > 0) return;
    else yield* finishPhase(table);
  }
}

const isHalted = (state: State): boolean => !!state.result || !!state.open;

/**
 * Goes on from the main or climax phase to a later one, so that an attack needs no tap for each.
 * It stops short, and says so, wherever an ability fires or a player holds on the way.
 */
export function skipTo(state: State, goal: 'climax' | 'attack'): boolean {
  while (state.phase !== goal) {
    enter(state, state.phase === 'main' ? 'climax' : 'attack');
    begin(state);
    const fired = inTurnOrder(state).some((player) => dueFor(state, player).length > 0);
    if (fired || holderOf(state)) return false;
    state.waiting = [];
  }
  return true;
}

export function beginTurn(table: Table): void {
  const { state } = table;
  expire(state);
  Object.assign(state, { turn: state.turn + 1, active: otherSeat(state.active), attacks: 0 });
  table.emit({ type: 'turn', seat: state.active, turn: state.turn });
  enter(state, 'stand');
}

/** Does what a phase does by itself, or when its player passes, and enters the next. */
export function* finishPhase(table: Table): Rule {
  const { state } = table;
  const { phase } = state;
  const player = state.players[state.active];
  state.passed = [];
  if (phase === 'stand') for (const character of player.characters) character.pose = 'stand';
  if (phase === 'draw') yield* draw(table, player, 1);
  if (phase === 'trigger') yield* triggerStep(table);
  if (phase === 'damage') yield* damageStep(table);
  if (phase === 'battle') battleStep(table);
  if (phase === 'attackEnd') state.attack = undefined;
  if (phase === 'encore' && (yield* retireOne(table))) return;
  if (phase === 'end') yield* tidyUp(table);
  const next = NEXT_PHASE[phase];
  if (next) enter(state, next);
  else beginTurn(table);
}

function* tidyUp(table: Table): Rule {
  const { state } = table;
  const player = state.players[state.active];
  const { hand, climax } = player.zones;
  const choice = {
    from: refsTo(player, hand),
    count: hand.length - HAND_LIMIT,
    ask: asks.handLimit,
  };
  const cards = (yield* chooseCards(state, player.seat, choice)).map(({ card }) => card);
  yield* send(table, player, cards, 'waiting', { chosen: true });
  yield* send(table, player, [...climax], 'waiting');
}

function expire(state: State): void {
  for (const player of inTurnOrder(state)) {
    player.shots = [];
    for (const character of player.characters) {
      character.boosts = character.boosts.filter(({ until }) => until > state.turn);
      Object.assign(character, { fresh: false, used: [] });
    }
  }
}

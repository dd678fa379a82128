import { nextUp, startingValue } from './stack';
import {
  countLosses,
  isFighting,
  isPresent,
  MAX_ROUNDS,
  type Result,
  type Side,
  type State,
} from './state';
import { type Stage, subject } from './types';
import { tickStatuses } from './vitals';

export function finish(stage: Stage, result: Result): void {
  stage.state.result = result;
  stage.emit({ type: 'end', result, losses: countLosses(stage.state, result) });
}

/** Call it when a character has entered a finished battle, or was revived in one. */
export function reviseResult(stage: Stage): void {
  const { state } = stage;
  const { result } = state;
  if (!result) return;
  if (stillFights(state, 'party') && stillFights(state, 'enemy')) resumeBattle(stage);
  else if (result.reason !== 'called' && !(result.winner && stillFights(state, result.winner))) {
    endIfDecided(stage);
  }
}

function resumeBattle(stage: Stage): void {
  const { state } = stage;
  state.result = undefined;
  stage.emit({ type: 'resumed' });
  if (state.count > 0) return;
  // At count 0 the round's statuses have already acted, so the next round starts directly.
  state.round = Math.min(state.round, MAX_ROUNDS - 1);
  state.maxRounds = Math.max(state.maxRounds, state.round + 1);
  startRound(stage);
}

/** Runs on to the next decision: ends the battle, or lowers the count, or turns the round over. */
export function runOn(stage: Stage): void {
  const { state } = stage;
  if (state.round === 0) startRound(stage);
  while (!state.result && !endIfDecided(stage)) {
    if (!state.stepping) state.count = nextUp(state)?.value ?? 0;
    if (state.count > 0) return;
    endRound(stage);
  }
}

function endRound(stage: Stage): void {
  const { state } = stage;
  for (const combatant of state.combatants) {
    if (isPresent(combatant)) tickStatuses(stage, combatant);
  }
  if (endIfDecided(stage)) return;
  if (state.round >= state.maxRounds) finish(stage, { reason: 'rounds' });
  else startRound(stage);
}

function startRound(stage: Stage): void {
  const { state } = stage;
  const { combatants } = state;
  stage.emit({ type: 'round', round: ++state.round });
  state.count = 0;
  combatants.forEach((combatant, index) => {
    // The party is stacked over the enemies, and each side in listed order.
    combatant.arrival = combatants.length * (combatant.side === 'party' ? 2 : 1) - index;
    combatant.value = isFighting(combatant) ? startingValue(combatant, combatant.value) : 0;
    state.count = Math.max(state.count, combatant.value);
    if (isFighting(combatant) && combatant.value <= 0) {
      stage.emit({ type: 'sitsOut', ...subject(state, combatant), debt: 0 - combatant.value });
    }
  });
}

function endIfDecided(stage: Stage): boolean {
  const { state } = stage;
  const party = stillFights(state, 'party');
  const enemy = stillFights(state, 'enemy');
  if (party && enemy) return false;
  const winner = party ? 'party' : enemy ? 'enemy' : undefined;
  const departed = state.combatants.find((other) => other.side !== winner && !isPresent(other));
  const reason = departed && departed.presence !== 'present' ? departed.presence : 'wiped';
  finish(stage, winner ? { winner, reason } : { reason });
  return true;
}

const stillFights = (state: State, side: Side): boolean =>
  state.combatants.some((combatant) => combatant.side === side && isFighting(combatant));

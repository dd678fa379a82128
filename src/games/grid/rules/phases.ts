import { itemAt } from '../../../engine/lists';
import { isDue } from './clock';
import { fireWaiting, provokeOnEntry } from './counters';
import { applyLasting } from './effects';
import { ownerOf } from './influence';
import { end } from './lasting';
import { readyUnits } from './orders';
import { settle, unitsUnder } from './settle';
import type { Stage } from './stage';
import {
  fieldsOf,
  isActive,
  isInPlay,
  type Lasting,
  type Result,
  SIDES,
  type State,
  type Team,
  TEAMS,
  type Unit,
  unitOf,
} from './state';
import { type Rule, subject } from './types';

export function finish(stage: Stage, result: Result): void {
  const { red, blue } = stage.state.teams;
  stage.state.result = result;
  stage.emit({ type: 'end', result, dp: { red: red.dp, blue: blue.dp } });
}

function onDp({ teams: { red, blue } }: State): Result {
  if (red.dp === blue.dp) return { reason: 'dp' };
  return { winner: red.dp > blue.dp ? 'red' : 'blue', reason: 'dp' };
}

const stands = (state: State, team: Team): boolean =>
  state.units.some((unit) => unit.side === team && unit.role === 'starter' && isInPlay(unit));

/** Lets everything that was set off play out. */
export function* resolve(stage: Stage): Rule {
  yield* settle(stage);
  yield* fireWaiting(stage);
}

/** Goes on to the next moment at which somebody can act, or to the result. */
export function* runOn(stage: Stage): Rule {
  const { state } = stage;
  while (state.turn > 0 && !state.result) {
    for (const unit of state.units) if (!isInPlay(unit)) unit.armed = undefined;
    const [winner, other] = TEAMS.filter((team) => stands(state, team));
    if (!other) {
      finish(stage, winner ? { winner, reason: 'wiped' } : onDp(state));
      return;
    }
    if (readyUnits(state).length > 0) return;
    yield* endPhase(stage);
  }
}

export function* endPhase(stage: Stage): Rule {
  const { state } = stage;
  for (const unit of state.units) {
    const hasRested = unit.side === state.phase && (unit.restsThrough ?? 0) <= state.turn;
    if (hasRested) unit.restsThrough = undefined;
  }
  const next = (SIDES.indexOf(state.phase) + 1) % SIDES.length;
  if (next === 0 && state.turn >= state.turns) {
    finish(stage, onDp(state));
    return;
  }
  if (next === 0) state.turn++;
  state.phase = itemAt(SIDES, next);
  yield* beginPhase(stage);
}

export function* beginPhase(stage: Stage): Rule {
  const { state } = stage;
  const { turn, phase: side } = state;
  for (const unit of state.units) unit.acted = false;
  for (const field of fieldsOf(state)) field.hit = [];

  // All that is due ends together, so that no field shows from under another as both run out.
  for (const lasting of state.lasting) if (isDue(state, lasting.until)) end(stage, lasting, 'time');
  for (const unit of state.units.filter(({ armed }) => armed && isDue(state, armed.until))) {
    unit.armed = undefined;
    stage.emit({ type: 'disarmed', ...subject(unit) });
  }
  const returning = state.units.filter(({ returns }) => returns && isDue(state, returns));
  for (const unit of returning) {
    Object.assign(unit, { place: 'map', returns: undefined });
    stage.emit({ type: 'return', ...subject(unit), cell: unit.cell });
  }
  yield* settle(stage);
  for (const unit of returning) if (isActive(unit)) yield* provokeOnEntry(stage, unit);

  if (state.units.some((unit) => unit.side === side && isInPlay(unit))) {
    stage.emit({ type: 'phase', turn, side });
  }
  for (const lasting of state.lasting.filter((one) => ownerOf(one) === side && one.from <= turn)) {
    if (!state.lasting.includes(lasting)) continue;
    yield* applyLasting(stage, lasting, bearersOf(state, lasting), 'phase');
    yield* settle(stage);
  }
  yield* resolve(stage);
}

function bearersOf(state: State, lasting: Lasting): Unit[] {
  if (lasting.type === 'field') return unitsUnder(state, lasting);
  return lasting.type === 'attached' ? [unitOf(state, lasting.target)].filter(isActive) : [];
}

import type { Text } from '../../../engine/text';
import { reasons } from '../i18n/reasons';
import { MAX_STEPS } from './actions';
import { refuseEntry } from './aiming';
import { type Cell, directionTo, EAST, neighbours, WEST } from './board';
import { provokeOnEntry, sentriesOf } from './counters';
import { fieldsAt, isUnder } from './influence';
import type { Stage } from './stage';
import { isActive, type Side, type State, type Unit } from './state';
import { type Rule, subject } from './types';

export const enemiesAt = (state: State, side: Side, cell: Cell): Unit[] =>
  state.units.filter((other) => other.cell === cell && other.side !== side && isActive(other));

/** Why a character that has come this far along a path cannot step on into a cell. */
function refuseStep(state: State, unit: Unit, walked: Cell[], to: Cell): Text | undefined {
  const from = walked.at(-1) ?? unit.cell;
  if (unit.stats.stamina <= 1) return reasons.dying(unit.name);
  if (!neighbours(from).includes(to)) return reasons.tooFar;
  if (walked.length > 0 && enemiesAt(state, unit.side, from).length > 0) return reasons.zoc;
  return refuseEntry(state, unit.side, to);
}

export const refusePath = (state: State, unit: Unit, path: Cell[]): Text | undefined =>
  path.map((to, index) => refuseStep(state, unit, path.slice(0, index), to)).find(Boolean);

/** Every way that a character can go, staying put first. */
export function pathsOf(state: State, unit: Unit, walked: Cell[] = []): Cell[][] {
  if (walked.length === MAX_STEPS) return [walked];
  const onward = neighbours(walked.at(-1) ?? unit.cell)
    .filter((to) => !refuseStep(state, unit, walked, to))
    .flatMap((to) => pathsOf(state, unit, [...walked, to]));
  return [walked, ...onward];
}

/** Fields and counters strike mid-move. Returns whether the character still stands there. */
function* step(stage: Stage, unit: Unit, to: Cell, forced: boolean, via?: Cell): Rule<boolean> {
  const from = via ?? unit.cell;
  const stands = (): boolean => isActive(unit) && unit.cell === to;
  unit.cell = to;
  stage.emit({ type: 'move', ...subject(unit), to, forced, via });
  yield* stage.procedures.settle(stage);
  if (stands()) yield* provokeOnEntry(stage, unit, from);
  return stands();
}

function isUneventful(state: State, unit: Unit, to: Cell): boolean {
  const fieldIds = (cell: Cell): string =>
    fieldsAt(state, unit.side, cell)
      .map(({ id }) => id)
      .join();
  return (
    fieldIds(to) === fieldIds(unit.cell) && sentriesOf(state, unit, to, unit.cell).length === 0
  );
}

/** Walks a path for as far as what happens on the way allows. */
export function* walk(stage: Stage, unit: Unit, path: Cell[]): Rule {
  const { state } = stage;
  const [via, end] = path;
  if (via !== undefined && end !== undefined && isUneventful(state, unit, via)) {
    yield* step(stage, unit, end, false, via);
    return;
  }
  for (const [index, to] of path.entries()) {
    const reason = isUnder(state, unit, 'seal')
      ? reasons.sealed(unit.name)
      : refuseStep(state, unit, path.slice(0, index), to);
    if (reason) {
      stage.emit({ type: 'foiled', ...subject(unit), reason });
      return;
    }
    if (!(yield* step(stage, unit, to, false))) return;
  }
}

export interface Shove {
  kind: 'push' | 'pull';
  amount: number;
  origin: Cell;
  side: Side;
}

/** A forced move ignores ZoC. From within the same cell, a push goes the way the pusher faces. */
export function* shove(stage: Stage, unit: Unit, { kind, amount, origin, side }: Shove): Rule {
  const away = directionTo(origin, unit.cell) || (side === 'blue' ? WEST : EAST);
  for (let moved = 0; moved < amount; moved++) {
    const to = unit.cell + (kind === 'push' ? away : directionTo(unit.cell, origin));
    if (to === unit.cell) return;
    if (refuseEntry(stage.state, unit.side, to)) {
      stage.emit({ type: 'stuck', ...subject(unit) });
      return;
    }
    if (!(yield* step(stage, unit, to, true))) return;
  }
}

import type { Cell } from '../../rules/board';
import { covers } from '../../rules/influence';
import { type Field, fieldsOf, type State, type Unit } from '../../rules/state';

/** Those who stand or lie on the map, or are due back on it. */
export const unitsShown = (state: State): Unit[] =>
  state.units.filter(({ place }) => place === 'map' || place === 'away');

export const unitsIn = (state: State, cell: Cell): Unit[] =>
  unitsShown(state).filter((unit) => unit.cell === cell);

export const fieldsOver = (state: State, cell: Cell): Field[] =>
  fieldsOf(state).filter((field) => covers(state, field, cell));

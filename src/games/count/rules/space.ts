import * as v from 'valibot';
import { leastBy, range } from '../../../engine/lists';
import { listOf, wholeNumber } from '../../../engine/schemas';

export const MAX_GRID_SIDE = 12;

/** On the line, a place is an index into this. On a grid, it is a cell, counted row by row. */
export const LANES = ['enemy-back', 'enemy-front', 'party-front', 'party-back'] as const;

export const gridSideSchema = wholeNumber(1, MAX_GRID_SIDE);

export const gridSchema = v.object({
  kind: v.literal('grid'),
  width: gridSideSchema,
  height: gridSideSchema,
  obstacles: listOf(wholeNumber(0, MAX_GRID_SIDE ** 2 - 1), MAX_GRID_SIDE ** 2),
});

export const spaceSchema = v.variant('kind', [v.object({ kind: v.literal('line') }), gridSchema]);

export type Grid = v.InferOutput<typeof gridSchema>;
export type Space = v.InferOutput<typeof spaceSchema>;
export type Place = number;

export interface Field {
  space: Space;
  combatants: readonly { place: Place; presence: string }[];
}

export const columnOf = (grid: Grid, cell: Place): number => cell % grid.width;
export const rowOf = (grid: Grid, cell: Place): number => Math.floor(cell / grid.width);

export const placesIn = (space: Space): Place[] =>
  range(space.kind === 'line' ? LANES.length : space.width * space.height);

/** Groups apart on the line; king's moves on a grid. */
export function stepsBetween(space: Space, a: Place, b: Place): number {
  if (space.kind === 'line') return Math.abs(a - b);
  const across = Math.abs(columnOf(space, a) - columnOf(space, b));
  return Math.max(across, Math.abs(rowOf(space, a) - rowOf(space, b)));
}

const occupied = ({ combatants }: Field): Place[] =>
  combatants.filter(({ presence }) => presence === 'present').map(({ place }) => place);

/** Where someone could be put. A lane holds any number; a cell holds one. */
export function freePlaces(field: Field): Place[] {
  const { space } = field;
  if (space.kind === 'line') return placesIn(space);
  const blocked = new Set([...space.obstacles, ...occupied(field)]);
  return placesIn(space).filter((cell) => !blocked.has(cell));
}

export function standApart(field: Field): boolean {
  const places = occupied(field);
  const open = freePlaces({ space: field.space, combatants: [] });
  const overlap = field.space.kind === 'grid' && new Set(places).size < places.length;
  return !overlap && places.every((place) => open.includes(place));
}

/** How many steps it takes to reach each place, going only through those allowed. */
export function walk(
  space: Space,
  from: readonly Place[],
  through: readonly Place[],
  limit = Infinity,
): Map<Place, number> {
  const steps = new Map(from.map((place) => [place, 0]));
  for (const [place, taken] of steps) {
    if (taken >= limit) break;
    for (const next of through) {
      if (!steps.has(next) && stepsBetween(space, place, next) === 1) steps.set(next, taken + 1);
    }
  }
  return steps;
}

export function destinations(field: Field, from: Place, steps: number): Place[] {
  return [...walk(field.space, [from], freePlaces(field), steps).keys()].slice(1);
}

/** The places of the group at this one: its lane, or the chain of adjacent characters. */
export function groupAt(field: Field, place: Place): Place[] {
  const { space, combatants } = field;
  const group = [place];
  if (space.kind === 'line') return group;
  for (const member of group) {
    for (const other of combatants) {
      const touches =
        other.presence === 'present' && stepsBetween(space, member, other.place) === 1;
      if (touches && !group.includes(other.place)) group.push(other.place);
    }
  }
  return group;
}

/** The distance in groups that a card's range is measured against. */
export function distance(field: Field, from: Place, to: Place): number {
  const { space } = field;
  if (space.kind === 'line') return stepsBetween(space, from, to);
  const own = groupAt(field, from);
  if (own.includes(to)) return 0;
  let gap = Infinity;
  for (const b of groupAt(field, to)) {
    for (const a of own) gap = Math.min(gap, stepsBetween(space, a, b) - 1);
  }
  return gap;
}

/** Where a newcomer starts. On a grid the two fronts face each other across one empty row. */
export function frontPlace(field: Field, side: 'party' | 'enemy'): Place | undefined {
  const { space } = field;
  if (space.kind === 'line') return LANES.indexOf(`${side}-front`);
  const towardsOwnEdge = side === 'party' ? 1 : -1;
  const front = Math.floor(space.height / 2) + towardsOwnEdge;
  return leastBy(freePlaces(field), (cell) => {
    const behind = (rowOf(space, cell) - front) * towardsOwnEdge;
    const rows = behind < 0 ? space.height - behind : behind;
    return rows * space.width + Math.abs(columnOf(space, cell) - (space.width - 1) / 2);
  });
}

/** The same column and row on a grid of another size, if it has them. */
export function sameCell(from: Grid, cell: Place, to: Grid): Place | undefined {
  const [column, row] = [columnOf(from, cell), rowOf(from, cell)];
  return column < to.width && row < to.height ? row * to.width + column : undefined;
}

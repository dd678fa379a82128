import * as v from 'valibot';
import { listOf } from '../../../engine/schemas';
import type { Text } from '../../../engine/text';
import { reasons } from '../i18n/reasons';
import { type Board, type Cell, cellSchema, cellsOf, columnOf, isFloor, rowOf } from './board';
import { isOccupied } from './aiming';
import { MAX_ROSTER, type State, type Team, TEAMS, type Unit } from './state';

const HOME_COLUMNS = 2;

/** For each of a team's characters in roster order, its cell; null for a reserver. */
export const deploymentSchema = listOf(v.nullable(cellSchema), MAX_ROSTER);
export type Deployment = v.InferOutput<typeof deploymentSchema>;

export const rosterOf = (state: State, team: Team): Unit[] =>
  state.units.filter(({ side }) => side === team);

const depthOf = (board: Board, team: Team, cell: Cell): number =>
  team === 'red' ? columnOf(cell) : board.columns - 1 - columnOf(cell);

export const isHome = (board: Board, team: Team, cell: Cell): boolean =>
  isFloor(board, cell) && depthOf(board, team, cell) < HOME_COLUMNS;

export const homeCells = (state: State, team: Team): Cell[] =>
  cellsOf(state.board).filter(
    (cell) => isHome(state.board, team, cell) && !isOccupied(state, cell),
  );

export function refuseDeployment(state: State, team: Team, posts: Deployment): Text | undefined {
  const cells = posts.filter((cell) => cell !== null);
  const { least, most } = state.starters;
  if (posts.length !== rosterOf(state, team).length) return reasons.notDeployment;
  if (cells.length < least || cells.length > most) return reasons.starters(least, most);
  if (posts[0] === null) return reasons.leaderStarts;
  if (!cells.every((cell) => isHome(state.board, team, cell))) return reasons.homeColumns;
  return new Set(cells).size < cells.length ? reasons.oneACell : undefined;
}

/** The fewest starters allowed, in roster order: the leader behind, the rest from the front. */
export function defaultDeployment(state: State, team: Team): Deployment {
  const { board, starters } = state;
  const offCentre = (cell: Cell): number => Math.abs(rowOf(cell) - (board.rows - 1) / 2);
  const cells = homeCells(state, team).sort(
    (a, b) => depthOf(board, team, b) - depthOf(board, team, a) || offCentre(a) - offCentre(b),
  );
  const rear = cells.findIndex((cell) => depthOf(board, team, cell) === 0);
  const posts = [...cells.splice(rear, 1), ...cells].slice(0, starters.least);
  return rosterOf(state, team).map((_, index) => posts[index] ?? null);
}

/** Why a map cannot be deployed on, if it cannot. */
export function roomFault({
  board,
  starters,
}: Pick<State, 'board' | 'starters'>): Text | undefined {
  const room = TEAMS.map(
    (team) => cellsOf(board).filter((cell) => isHome(board, team, cell)).length,
  );
  return Math.min(...room) < starters.least ? reasons.noRoom(starters.least) : undefined;
}

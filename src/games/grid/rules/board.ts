import * as v from 'valibot';
import { range } from '../../../engine/lists';
import { listOf, wholeNumber } from '../../../engine/schemas';

/** Ten times the row plus the column, so that a cell has one name on every map. */
export type Cell = number;

const STRIDE = 10;
export const ROWS = { least: 3, most: 6 };
export const COLUMNS = { least: 5, most: 8 };
export const SHAPES = ['cell', 'cross', 'diamond', 'square', 'map'] as const;
export const MAX_RANGE = 4;

export const cellAt = (row: number, column: number): Cell => row * STRIDE + column;
export const rowOf = (cell: Cell): number => Math.floor(cell / STRIDE);
export const columnOf = (cell: Cell): number => cell % STRIDE;
export const rowName = (row: number): string => String.fromCharCode(65 + row);
export const cellName = (cell: Cell): string => `${rowName(rowOf(cell))}${columnOf(cell) + 1}`;

export const NORTH = -STRIDE;
export const SOUTH = STRIDE;
export const WEST = -1;
export const EAST = 1;

export const cellSchema = wholeNumber(0, cellAt(ROWS.most, 0));
export const boardSchema = v.object({
  rows: wholeNumber(ROWS.least, ROWS.most),
  columns: wholeNumber(COLUMNS.least, COLUMNS.most),
  walls: listOf(cellSchema, ROWS.most * COLUMNS.most),
});
export const rangeSchema = v.strictObject({
  shape: v.picklist(SHAPES),
  size: v.optional(wholeNumber(1, MAX_RANGE), 1),
});

export type Board = v.InferOutput<typeof boardSchema>;
export type Range = v.InferOutput<typeof rangeSchema>;

export const cellsOf = ({ rows, columns }: Board): Cell[] =>
  range(rows * columns).map((index) => cellAt(Math.floor(index / columns), index % columns));

export const isOnBoard = (board: Board, cell: Cell): boolean =>
  cell >= 0 && rowOf(cell) < board.rows && columnOf(cell) < board.columns;
export const isWall = (board: Board, cell: Cell): boolean => board.walls.includes(cell);
export const isFloor = (board: Board, cell: Cell): boolean =>
  isOnBoard(board, cell) && !isWall(board, cell);

export const neighbours = (cell: Cell): Cell[] =>
  [EAST, WEST, NORTH, SOUTH].map((direction) => cell + direction);

export const distance = (a: Cell, b: Cell): number =>
  Math.abs(rowOf(a) - rowOf(b)) + Math.abs(columnOf(a) - columnOf(b));

/** The step from one cell towards another, along the longer axis; 0 within one cell. */
export function directionTo(from: Cell, to: Cell): number {
  const [down, across] = [rowOf(to) - rowOf(from), columnOf(to) - columnOf(from)];
  return Math.abs(down) > Math.abs(across) ? Math.sign(down) * SOUTH : Math.sign(across) * EAST;
}

/** Whether a range's shape takes this cell in, be it a wall or not. */
export function spans(board: Board, { shape, size }: Range, origin: Cell, cell: Cell): boolean {
  const down = Math.abs(rowOf(cell) - rowOf(origin));
  const across = Math.abs(columnOf(cell) - columnOf(origin));
  switch (shape) {
    case 'cell':
      return cell === origin;
    case 'cross': {
      if (Math.min(down, across) > 0 || down + across > size) return false;
      const step = directionTo(origin, cell);
      return range(down + across).every(
        (steps) => steps === 0 || !isWall(board, origin + steps * step),
      );
    }
    case 'diamond':
      return down + across <= size;
    case 'square':
      return Math.max(down, across) <= size;
    case 'map':
      return true;
  }
}

export const reaches = (board: Board, reach: Range, origin: Cell, cell: Cell): boolean =>
  isFloor(board, cell) && spans(board, reach, origin, cell);

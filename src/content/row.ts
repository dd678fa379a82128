import { en, ja, type Name, Problem, type Text } from '../engine/text';
import { at, problems } from './problems';
import { isBlank, oneLine, plain, wholeOf } from './typed';

export interface Cell {
  heading: string;
  typed: string;
}

/** A row of a table, read by column. What a method cannot read, it throws under the heading. */
export class Row<Column extends string = string> {
  constructor(
    readonly place: Text,
    private readonly cells: ReadonlyMap<string, Cell>,
  ) {}

  /** Nothing where the cell is blank, or the table has no such column. */
  text(column: Column): string | undefined {
    const typed = oneLine(this.cells.get(column)?.typed ?? '');
    return isBlank(typed) ? undefined : typed;
  }

  /** The number may be followed by a percent sign, or by the counter for cards. */
  whole(
    column: Column,
    least: number,
    most: number,
    typed = this.text(column),
  ): number | undefined {
    if (typed === undefined) return undefined;
    const number = wholeOf(typed.trim().replace(/[%％枚]$/, ''));
    if (number !== undefined && number >= least && number <= most) return number;
    return this.fail(column, problems.notWhole(typed, least, most));
  }

  /** One of these keys, given as the key itself or as its name in either language. */
  word<Key extends string>(
    column: Column,
    names: Record<Key, Name>,
    typed = this.text(column),
  ): Key | undefined {
    if (typed === undefined) return undefined;
    const keys = Object.keys(names) as Key[];
    const means = (key: Key): boolean =>
      [key, en(names[key]), ja(names[key])].map(plain).includes(plain(typed));
    return keys.find(means) ?? this.fail(column, problems.notAmong(typed, Object.values(names)));
  }

  /** Its cells as typed, for a reader that has rules of its own. */
  record(): Record<string, string | undefined> {
    return Object.fromEntries([...this.cells].map(([column, { typed }]) => [column, typed]));
  }

  /** For a cell that must be filled. */
  missing(column: Column): never {
    return this.fail(column, problems.emptyCell);
  }

  private fail(column: Column, cause: Text): never {
    throw new Problem(at(this.cells.get(column)?.heading ?? column, cause));
  }
}

import type { Found } from './kind';
import type { Row } from './row';
import type { Source } from './source';

/** A spreadsheet that a game reads. */
export interface Layout<Column extends string = string> {
  /** The headings that each column may have, the best first. Messages name the first two. */
  readonly columns: Record<Column, readonly string[]>;
  readonly required: readonly NoInfer<Column>[];
  /** The headings of a wiki table that is pasted without them. */
  readonly customary?: readonly string[];
  /** Whether it reads a table with these columns. If not, the importers are given the text. */
  applies?(columns: readonly (NoInfer<Column> | undefined)[]): boolean;
  read(rows: Row<Column>[], source: Source): Found[];
}

/** Lets a layout's columns be inferred, so that `read` can name no other. */
export const layout = <Column extends string>(one: Layout<Column>): Layout<Column> => one;

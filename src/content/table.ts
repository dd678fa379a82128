// Tables from a spreadsheet, a wiki or Markdown. The headings say which game's they are.
import Papa from 'papaparse';
import { leastBy } from '../engine/lists';
import { Problem } from '../engine/text';
import type { Found } from './kind';
import type { Layout } from './layout';
import { at, problems } from './problems';
import { type Cell, Row } from './row';
import type { Source } from './source';
import { isBlank, plain } from './typed';
import { isWikiRow, wikiCells, withoutLinks } from './wiki';

const MAX_TABLE_ROWS = 100_000;
/** How far down the headings may be, under titles and notes. */
const MAX_PREAMBLE = 50;
const SEPARATORS = ['\t', ',', ';', '|', '，', '、'];

interface Header {
  layout: Layout;
  separator: string | undefined;
  /** Its row, or -1 where the headings are the customary ones. */
  index: number;
  headings: readonly string[];
  columns: (string | undefined)[];
}

/** A unit or a remark in brackets is no part of a heading. */
const headingKey = (heading: string): string =>
  plain(heading.slice(0, 60)).replace(/\(.*\)$|[%:*.]$/, '');

function split(text: string, separator: string | undefined, most: number): string[][] {
  if (separator === undefined) return text.split('\n', most).map(wikiCells);
  const options = { delimiter: separator, newline: '\n', preview: most } as const;
  const { data, errors } = Papa.parse<string[]>(text, options);
  const broken = most > MAX_PREAMBLE && errors.find(({ type }) => type === 'Quotes');
  if (broken) throw new Problem(at(problems.row((broken.row ?? 0) + 1), problems.openQuote));
  return data.map((cells) => cells.map((cell) => withoutLinks(cell).trim()));
}

/** Each column's headings, the best first. */
const namesOf = ({ columns }: Layout): [string, string[]][] =>
  Object.entries(columns).map(([column, headings]) => [column, headings.map(headingKey)]);

/** Where several headings could be one column's, the best is taken and the others are left out. */
function columnsOf(keys: string[], known: [string, string[]][]): Header['columns'] {
  const present = new Set(keys);
  const chosen = new Map(
    known.map(([column, names]) => [names.find((name) => present.has(name)), column]),
  );
  return keys.map((key) => chosen.get(key));
}

function headersIn(text: string, layouts: readonly Layout[]): Header[] {
  const start = text.slice(0, 100_000);
  const isWiki = start.split('\n', MAX_PREAMBLE).some(isWikiRow);
  return (isWiki ? [undefined] : SEPARATORS).flatMap((separator) => {
    const rows = split(start, separator, MAX_PREAMBLE);
    return layouts.flatMap((layout) => {
      const known = namesOf(layout);
      const header = (headings: readonly string[], index: number): Header => ({
        ...{ layout, separator, index, headings },
        columns: columnsOf(headings.map(headingKey), known),
      });
      const headed = rows.map(header).filter((one) => matches(one) >= 2);
      const { customary = [] } = layout;
      const fits = isWiki && rows.some(({ length }) => length > 0 && length === customary.length);
      return headed.length === 0 && fits ? [header(customary, -1)] : headed;
    });
  });
}

const matches = ({ columns }: Header): number => new Set(columns.filter(Boolean)).size;
const lacking = ({ layout, columns }: Header): string[] =>
  layout.required.filter((column) => !columns.includes(column));

/** Reads a table by the layout that knows most of its headings. Gives nothing if none knows two. */
export function readTable(source: Source, layouts: readonly Layout[]): Found[] | undefined {
  const header = leastBy(headersIn(source.text, layouts), (one) =>
    one.index < 0 ? 0 : lacking(one).length / 100 - matches(one),
  );
  if (!header || header.layout.applies?.(header.columns) === false) return undefined;
  const { layout, headings, columns } = header;
  const [absent] = lacking(header);
  if (absent) throw new Problem(problems.noColumn(layout.columns[absent]?.slice(0, 2) ?? []));
  columns.forEach((column, index) => {
    if (column === undefined || columns.indexOf(column) === index) return;
    throw new Problem(problems.twoColumns(headings[index] ?? ''));
  });

  const unread = headings.filter((heading, index) => heading && !columns[index]);
  const all = rowsUnder(header, source.text);
  const rows = all.filter((row) => !isSummary(row));
  if (rows.length === 0) throw new Problem(problems.empty);
  const notes = [
    ...(unread.length > 0 ? [problems.unread(unread)] : []),
    ...all.filter(isSummary).map(({ place }) => at(place, problems.summary)),
  ];
  return layout
    .read(rows, source)
    .map((found, index) =>
      index === 0 ? { ...found, notes: [...(found.notes ?? []), ...notes] } : found,
    );
}

function isSummary(row: Row): boolean {
  const first = Object.values(row.record()).find(Boolean) ?? '';
  return /^(?:(?:grand|sub)?totals?|sum|average|[合小総]?計|平均):?$/.test(plain(first));
}

function rowsUnder({ separator, index: top, headings, columns }: Header, text: string): Row[] {
  const all = split(text, separator, MAX_TABLE_ROWS + 1);
  if (all.length > MAX_TABLE_ROWS) throw new Problem(problems.tooMany(MAX_TABLE_ROWS));
  const keys = headings.map(headingKey);
  return all.flatMap((typed, index) => {
    const isHeader =
      typed.length > 1 && keys.every((key, at) => headingKey(typed[at] ?? '') === key);
    const filled = typed.filter((cell) => !isBlank(cell));
    const isRemark = filled.length === 1 && /^(?:#|\/\/|※)/.test(typed[0] ?? '');
    if (index <= top || isHeader || isRemark || filled.length === 0) return [];
    const place = problems.row(index + 1);
    if (!typed.slice(headings.length).every(isBlank))
      throw new Problem(at(place, problems.extraCells));
    const cells = new Map<string, Cell>();
    columns.forEach((column, at) => {
      if (column) cells.set(column, { heading: headings[at] ?? '', typed: typed[at] ?? '' });
    });
    return [new Row(place, cells)];
  });
}

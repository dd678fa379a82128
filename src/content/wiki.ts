// A table in the markup of @wiki and PukiWiki, or in Markdown.

/** Above any cell that is kept, and low enough that the patterns below stay quick. */
const MAX_CELL_LENGTH = 5000;

export const isWikiRow = (line: string): boolean => /^\s*[|｜]/.test(line);

/** A link stands for its words, also in a wiki's cells that were moved to a spreadsheet. */
export const withoutLinks = (cell: string): string =>
  cell.replace(/\[\[([^[\]>]*)(?:>[^[\]]*)?\]\]/g, '$1');

const STYLE = /^(?:~|(?:LEFT|CENTER|RIGHT|TOP|MIDDLE|BOTTOM|(?:BG)?COLOR\([^)]*\)|SIZE\(\d+\)):)+/i;

const withoutMarkup = (cell: string): string =>
  withoutLinks(cell)
    .trim()
    .replace(STYLE, '')
    .replace(/&br(?:\(\);?|;)/g, ' ')
    .replace(/&\w+(?:\([^()]*\))?\{([^{}]*)\};?/g, '$1')
    .replace(/(''|\*\*)(.+?)\1/g, '$2')
    .replace(/^(?:>|:?-+:?)$/, '')
    .trim();

/** A line's cells. Prose, a row that only sets styles, and a caption across the table have none. */
export function wikiCells(line: string): string[] {
  if (!isWikiRow(line) || /\|c$/.test(line.trim()) || /^\s*\|>\|>\|/.test(line)) return [];
  const row = line.trim();
  return row
    .replace(/[|｜][hf]?$/, '')
    .split(row.startsWith('|') ? '|' : '｜')
    .slice(1)
    .map((cell) => withoutMarkup(cell.slice(0, MAX_CELL_LENGTH)));
}

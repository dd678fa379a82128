// Deck lists that are not JSON: typed, from a simulator, Encore's text and CSV, and Cockatrice.
import { XmlElement } from '@rgrove/parse-xml';
import Papa from 'papaparse';
import { Problem, type Text } from '../../../engine/text';
import { problems } from '../i18n/problems';
import { DECK_SIZE } from '../rules/vocabulary';
import { CODE, tidy } from './codes';
import { wholeIn } from './fields';

export interface Row {
  code: string;
  count: number;
}

export interface DeckList {
  name?: string;
  rows: Row[];
}

export function rowOf(code: string, count: string, place: Text): Row {
  const fail = (cause: Text): never => {
    throw new Problem(problems.at(place, cause));
  };
  return {
    code: CODE.exec(tidy(code))?.[0] ?? fail(problems.badCode(code.slice(0, 40))),
    count:
      wholeIn(count, DECK_SIZE) ??
      fail(count ? problems.badCount(count.slice(0, 40), DECK_SIZE) : problems.noCount),
  };
}

const COUNT = '[x×*]? ?(-?\\d[\\d.]*) ?[x×*枚]?';
const BEFORE = new RegExp(`^(?:[-*•・] )?(?:${COUNT})?[\\s,;:|]*$`, 'i');
const AFTER = new RegExp(`^[\\s,;:|]*\\(?${COUNT}\\)?(?:$|[\\s,;|])`, 'i');
const AT_END = /\s(?:[x×*] ?(\d+)|(\d+)枚)$/i;

/** A line that has a count or a slash and hyphen was meant as a card, and is no heading. */
const LOOKS_LIKE_A_CARD = /^\d+ ?[x×]? +\S*[/-]\S*|^\S+\/\S+-\S*(?:\s|$)|^\S+\t\d+\t/i;

function readLine(typed: string, place: Text): Row[] {
  const line = tidy(typed).replaceAll('"', '');
  if (/^(?:#|\/\/)|^\S*https?:/.test(line)) return [];
  // So that the x of "4xAB/W01-001" is not read as part of the set.
  const spaced = line.replace(/^(\d+x)(?=\S{2,}\/)/i, '$1 ').replace(/(?<=\d)(x\d+)$/i, ' $1');
  const found = CODE.exec(spaced);
  if (!found) return LOOKS_LIKE_A_CARD.test(line) ? [rowOf(line, '1', place)] : [];
  const [before, after] = [
    spaced.slice(0, found.index),
    spaced.slice(found.index + found[0].length),
  ];
  const leading = BEFORE.exec(before);
  const atEnd = AT_END.exec(after);
  const cell = /^\t([^\t]+)\t/.exec(after)?.[1];
  const count = leading?.[1] ?? AFTER.exec(after)?.[1] ?? atEnd?.[1] ?? atEnd?.[2] ?? cell;
  if (CODE.test(after)) return [rowOf(found[0], after.trim(), place)];
  return [rowOf(found[0], count ?? (leading ? '1' : before.trim()), place)];
}

const CODE_HEADING = /^(?:(?:card ?)?code|カード番号)$/i;
const COUNT_HEADING = /^(?:quantity|qty|count|amount|copies|num|枚数)$/i;

function readTable(lines: string[], start: number): Row[] {
  const delimiter = /[,;\t|]/.exec(lines[start] ?? '')?.[0];
  const { data, errors } = Papa.parse<string[]>(lines.slice(start).join('\n'), { delimiter });
  const place = (row: number): Text => problems.line(start + row + 1);
  const broken = errors.find(({ code }) => code === 'MissingQuotes');
  if (broken) throw new Problem(problems.at(place(broken.row ?? 0), problems.same(broken.message)));
  const [header = [], ...rows] = data.map((cells) => cells.map(tidy));
  const codeAt = header.findIndex((cell) => CODE_HEADING.test(cell));
  const named = header.findIndex((cell) => COUNT_HEADING.test(cell));
  return rows.flatMap((cells, index) => {
    const [code = '', count = ''] = [cells[codeAt], cells[named < 0 ? codeAt + 1 : named]];
    const isCard = code.includes('/') || (/\d/.test(code) && count !== '');
    return isCard ? [rowOf(code, count, place(index + 1))] : [];
  });
}

export function readText(text: string): DeckList {
  const lines = text.split(/\r\n|\r|\n/);
  const header = lines.findIndex((line) => {
    const cells = tidy(line)
      .replaceAll('"', '')
      .split(/ *[,;\t|] */);
    return cells.length > 1 && cells.some((cell) => CODE_HEADING.test(cell));
  });
  if (header >= 0) return { rows: readTable(lines, header) };
  return {
    rows: lines.flatMap((line, index) => readLine(line.slice(0, 500), problems.line(index + 1))),
  };
}

const childrenOf = (parent: XmlElement, name: string): XmlElement[] =>
  parent.children.filter(
    (child): child is XmlElement =>
      child instanceof XmlElement && child.name.toLowerCase() === name,
  );

export function readCockatrice(root: XmlElement): DeckList {
  const main = childrenOf(root, 'zone').filter(
    ({ attributes }) => attributes.name?.toLowerCase() === 'main',
  );
  const rows = main
    .flatMap((zone) => childrenOf(zone, 'card'))
    .map(({ attributes: { name = '', number = '1' } }, index) =>
      rowOf(name, number, problems.entry(index + 1)),
    );
  return { name: childrenOf(root, 'deckname')[0]?.text.trim(), rows };
}

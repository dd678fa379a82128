import type { Source } from '../../../content/source';
import { field } from '../../../content/typed';
import { isRecord, MAX_NAME_LENGTH } from '../../../engine/schemas';
import { Problem, type Text } from '../../../engine/text';
import { problems } from '../i18n/problems';
import { MAX_CARDS, MAX_ROWS } from '../kinds';
import { codeOf, doubtsAbout, readCard } from './card-data';
import { CODE, codeKey, tidy } from './codes';
import { textOf } from './fields';
import { type DeckList, readCockatrice, readText, type Row, rowOf } from './lists';
import type { Printed } from './printed';

/** A card set, a deck list, or a deck list that brings its cards. */
export interface Imported {
  deck?: DeckList;
  cards: Printed[];
  problems: Text[];
}

/** Reads any deck list or card set. Throws a Problem, with the place, where the file is broken. */
export function readImport(source: Source): Imported | undefined {
  const imported = readSource(source);
  if (!imported) return undefined;
  const {
    deck,
    cards,
    problems: [fault],
  } = imported;
  if ((deck?.rows.length ?? cards.length) > 0)
    return deck ? { ...imported, deck: merged(deck) } : imported;
  if (fault) throw new Problem(fault);
  return undefined;
}

function readSource({ text, json, xml }: Source): Imported | undefined {
  if (json !== undefined) return readJson(json);
  if (xml) return deckOnly(readCockatrice(xml));
  // Text with no code at all is no deck list, so its lines are not blamed for lacking one.
  const hasCode = text.split('\n').some((line) => CODE.test(tidy(line.slice(0, 500))));
  return hasCode ? deckOnly(readText(text)) : undefined;
}

const deckOnly = (deck: DeckList): Imported => ({ deck, cards: [], problems: [] });

function merged({ name, rows }: DeckList): DeckList {
  if (rows.length > MAX_ROWS) throw new Problem(problems.tooManyRows(MAX_ROWS));
  const byCode = new Map<string, Row>();
  for (const { code, count } of rows.filter((row) => row.count > 0)) {
    const earlier = byCode.get(codeKey(code));
    byCode.set(codeKey(code), {
      code: earlier?.code ?? code,
      count: count + (earlier?.count ?? 0),
    });
  }
  return { name: name?.slice(0, MAX_NAME_LENGTH), rows: [...byCode.values()] };
}

function readJson(file: unknown): Imported | undefined {
  if (Array.isArray(file)) return readSet(file);
  const name = textOf(field(file, 'name', 'title'));
  const [ratios, list, cards] = ['ratios', 'list', 'cards'].map((key) => field(file, key));
  if (isRecord(ratios)) {
    const rows = Object.entries(ratios).map(([code, count]) =>
      rowOf(code, textOf(count), problems.same(code.slice(0, 40))),
    );
    return deckOnly({ name, rows });
  }
  const rowsIn = (entries: unknown[], count: (entry: unknown) => string): Row[] =>
    entries.map((entry, index) => rowOf(codeOf(entry), count(entry), problems.entry(index + 1)));
  if (Array.isArray(list))
    return deckOnly({ name, rows: rowsIn(list, (entry) => textOf(field(entry, 'num'))) });
  // A set's cards have a `type`; Encore's, which come once for each copy, have a `cardtype`.
  if (Array.isArray(cards) && cards.some((card) => field(card, 'type'))) return readSet(cards);
  if (Array.isArray(cards) && cards.some(codeOf))
    return { ...readSet(cards), deck: { name, rows: rowsIn(cards, () => '1') } };
  return undefined;
}

/** One bad card never costs the others. */
function readSet(entries: unknown[]): Imported {
  if (entries.length > MAX_CARDS) throw new Problem(problems.tooManyRows(MAX_CARDS));
  const cards = new Map<string, Printed>();
  const faults = new Map<string, Text>();
  entries.forEach((entry, index) => {
    try {
      const card = readCard(entry);
      if (!cards.has(codeKey(card.code))) cards.set(codeKey(card.code), card);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const code = codeOf(entry).slice(0, 40);
      const fault = problems.at(code ? problems.same(code) : problems.entry(index + 1), error.text);
      faults.set(fault.en, fault);
    }
  });
  const kept = [...cards.values()];
  return { cards: kept, problems: [...faults.values(), ...kept.flatMap(doubtsAbout)] };
}

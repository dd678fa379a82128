import * as v from 'valibot';
import { sum } from '../../../engine/lists';
import { sentences } from '../../../engine/phrasing';
import { listOf } from '../../../engine/schemas';
import { en, ja, type Text } from '../../../engine/text';
import { problems } from '../i18n/problems';
import { type Card, cardSchema } from '../rules/cards';
import { DECK_SIZE, MAX_CLIMAXES, MAX_COPIES } from '../rules/vocabulary';
import { doubtsAbout } from './card-data';
import { baseCode } from './codes';
import type { DeckList, Row } from './lists';
import { type Lookup, type Printed, toCard } from './printed';
import { createResolver, type ReferenceResolver } from './references';

export interface CheckedRow extends Row {
  card?: Printed;
}

export interface CheckedDeck {
  rows: CheckedRow[];
  problems: Text[];
  /** It has fifty cards with all their data. Breaking a limit on copies is the players' affair. */
  isPlayable: boolean;
  resolve: ReferenceResolver;
}

const NUMBERS = ['five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** Four, unless the card's text allows more of its name. */
function limitFor(card: Printed | undefined): number {
  const texts = (card?.texts ?? []).flatMap((text) => [en(text), ja(text)]);
  const rule = texts
    .map((text) => text.normalize('NFKC').toLowerCase())
    .find((text) =>
      /(?:same (?:card )?name|copies of this)[^.]*deck|同じカード名[^。]*デッキ/.test(text),
    );
  if (rule === undefined || /search|choose|選/.test(rule)) return MAX_COPIES;
  if (/any number|as many|好きな枚数/.test(rule)) return Infinity;
  const [, english, japanese] = /up to (\w+)|(\d+)枚まで/.exec(rule) ?? [];
  const word = english ?? japanese ?? '';
  return Number(word) || NUMBERS.indexOf(word) + MAX_COPIES + 1;
}

const copiesIn = (rows: readonly Row[]): number => sum(rows.map(({ count }) => count));
const nameKey = ({ code, card }: CheckedRow): string => (card ? en(card.name) : baseCode(code));

/** The rules of deck building that these rows break. */
function brokenLimits(rows: readonly CheckedRow[]): Text[] {
  const size = copiesIn(rows);
  const climaxes = copiesIn(rows.filter(({ card }) => card?.type === 'climax'));
  const tooMany = rows.flatMap((row) => {
    const named = rows.filter((other) => nameKey(other) === nameKey(row));
    const [copies, limit] = [copiesIn(named), Math.max(...named.map(({ card }) => limitFor(card)))];
    const name = row.card?.name ?? row.code;
    const place = { en: en(name), ja: ja(name) };
    return named[0] === row && copies > limit
      ? [problems.at(place, problems.copies(copies, limit))]
      : [];
  });
  return [
    ...(size === DECK_SIZE ? [] : [problems.size(size, DECK_SIZE)]),
    ...(climaxes > MAX_CLIMAXES ? [problems.climaxes(climaxes, MAX_CLIMAXES)] : []),
    ...tooMany,
  ];
}

/** A sealed list can be held to the rules of deck building only once the game has opened it. */
export function faultsOfOpened(list: unknown): Text[] {
  const cards = v.safeParse(listOf(cardSchema, DECK_SIZE), list);
  if (!cards.success) return [problems.unreadableDeck];
  return brokenLimits(
    cards.output.map((card) => ({
      ...{ code: card.code, count: 1 },
      card: { ...card, texts: card.abilities.map(({ text }) => text) },
    })),
  );
}

/** `sources` hold further cards whose names and traits the deck's abilities may refer to. */
export function checkDeck(
  list: DeckList,
  lookup: Lookup,
  sources?: readonly (readonly Printed[])[],
): CheckedDeck {
  const rows = list.rows.map((row) => ({ ...row, card: lookup(row.code) }));
  const doubts = rows.flatMap(({ code, card }) =>
    card ? doubtsAbout(card) : [problems.at(problems.same(code), problems.noData)],
  );
  const isPlayable = copiesIn(rows) === DECK_SIZE && rows.every(({ card }) => card && !card.gaps);
  const cards = rows.flatMap(({ card }) => card ?? []);
  const resolve = createResolver(cards, sources);
  return { rows, problems: [...brokenLimits(rows), ...doubts], isPlayable, resolve };
}

/** One card for each copy, ready to be sealed. */
export const cardsOf = ({ rows, resolve }: CheckedDeck): Card[] =>
  rows.flatMap(({ card, count }) => (card ? Array<Card>(count).fill(toCard(card, resolve)) : []));

/** What may surprise a player but needs no correction: why an ability is manual, or a missing icon. */
export function getDeckNotes(deck: CheckedDeck): Text[] {
  return [...new Set(cardsOf(deck))].flatMap(({ code, type, triggers, abilities }) => {
    const causes = abilities.flatMap(({ unresolved }) =>
      unresolved ? sentences(problems.manualAbility, problems.unresolved(unresolved)) : [],
    );
    if (type === 'climax' && triggers.length === 0) causes.push(problems.noIcon);
    return causes.map((cause) => problems.at(code, cause));
  });
}

/** How many of the different cards' abilities are scripted. */
export function automation(cards: readonly Card[]): { scripted: number; all: number } {
  const different = new Map(cards.map((card) => [baseCode(card.code), card]));
  const abilities = [...different.values()].flatMap((card) => card.abilities);
  return { scripted: abilities.filter(({ script }) => script).length, all: abilities.length };
}

import * as v from 'valibot';
import type { Kept, Kind } from '../../content/kind';
import { sum } from '../../engine/lists';
import { listOf, nameSchema, typedName, wholeNumber } from '../../engine/schemas';
import { en, ja, type Text } from '../../engine/text';
import { type PlayableDeck, sampleDecks } from './content/samples';
import { doubtsAbout } from './import/card-data';
import { codeKey } from './import/codes';
import {
  automation,
  cardsOf,
  checkDeck,
  type CheckedDeck,
  getDeckNotes,
} from './import/deck-check';
import { lookupIn, type Printed, printedSchema, toPrinted, withCard } from './import/printed';
import { DECK_SIZE } from './rules/vocabulary';

/** Every card ever printed fits in this. */
export const MAX_CARDS = 100_000;
export const MAX_ROWS = 500;

const setSchema = v.strictObject({ name: nameSchema, cards: listOf(printedSchema, MAX_CARDS) });

const deckSchema = v.strictObject({
  name: nameSchema,
  rows: listOf(
    v.strictObject({ code: typedName, count: wholeNumber(1, DECK_SIZE * MAX_ROWS) }),
    MAX_ROWS,
  ),
  /** Card data of its own, which came with it or was typed in. It overrules the sets. */
  cards: v.optional(listOf(printedSchema, MAX_ROWS), () => []),
});

export type CardSet = v.InferOutput<typeof setSchema>;
export type Deck = v.InferOutput<typeof deckSchema>;

function deckOf({ name, cards }: PlayableDeck): Deck {
  const different = [...new Map(cards.map((card) => [card.code, card])).values()];
  const rows = different.map(({ code }) => ({
    code,
    count: cards.filter((card) => card.code === code).length,
  }));
  return { name, rows, cards: different.map(toPrinted) };
}

/** All the card data at hand, the most trusted first. */
export const sourcesFor = (deck: Deck, kept: Kept): (readonly Printed[])[] =>
  [deck, ...kept(setKind).toReversed(), ...kept(deckKind), ...deckKind.samples].map(
    ({ cards }) => cards,
  );

export function checked(deck: Deck, kept: Kept): CheckedDeck {
  const sources = sourcesFor(deck, kept);
  return checkDeck({ rows: deck.rows }, lookupIn(...sources), sources);
}

export const sizeText = ({ rows }: Deck): Text => {
  const size = sum(rows.map(({ count }) => count));
  return { en: `${size} of ${DECK_SIZE} cards`, ja: `${DECK_SIZE}枚中${size}枚` };
};

export const deckKind: Kind<Deck> = {
  id: 'weiss-deck',
  name: { en: 'Deck', ja: 'デッキ' },
  plural: { en: 'Decks', ja: 'デッキ' },
  schema: deckSchema,
  samples: sampleDecks.map(deckOf),
  blank: { name: { en: 'My deck', ja: 'マイデッキ' }, rows: [], cards: [] },
  describe: sizeText,
  contents(deck, kept) {
    const result = checked(deck, kept);
    const rows = result.rows.map(({ count, code, card }) => ({
      en: `${count} ${code} ${en(card?.name ?? '')}`.trim(),
      ja: `${count} ${code} ${ja(card?.name ?? '')}`.trim(),
    }));
    return [...rows, ...getDeckNotes(result)];
  },
  faults: (deck, kept) => checked(deck, kept).problems,
  report(deck, kept) {
    const result = checked(deck, kept);
    return {
      cards: result.rows.map(({ code, count, card }) => ({
        code,
        count,
        ...(card && { name: en(card.name), type: card.type }),
      })),
      abilities: automation(cardsOf(result)),
      notes: getDeckNotes(result).map(en),
    };
  },
};

export const setKind: Kind<CardSet> = {
  id: 'weiss-cards',
  name: { en: 'Card set', ja: 'カードデータ' },
  plural: { en: 'Card sets', ja: 'カードデータ' },
  schema: setSchema,
  samples: [],
  blank: { name: { en: 'My cards', ja: 'マイカード' }, cards: [] },
  describe: ({ cards }) => ({ en: `Cards: ${cards.length}`, ja: `カード${cards.length}種` }),
  contents: ({ cards }) =>
    cards.map(({ code, name }) => ({ en: `${code} ${en(name)}`, ja: `${code} ${ja(name)}` })),
  faults: ({ cards }) => cards.flatMap(doubtsAbout),
  report: ({ cards }) => ({
    cards: cards.map(({ code, name, type, level, triggers }) => ({
      code,
      name: en(name),
      type,
      level,
      triggers,
    })),
  }),
};

/** One more copy. The deck takes the card's data too, so that it outlives the card's set. */
export function withCopy(deck: Deck, card: Printed): Deck {
  const index = deck.rows.findIndex(({ code }) => codeKey(code) === codeKey(card.code));
  const row = { code: card.code, count: (deck.rows[index]?.count ?? 0) + 1 };
  const rows = index < 0 ? [...deck.rows, row] : deck.rows.with(index, row);
  return { ...(card.gaps ? deck : withCard(deck, card)), rows };
}

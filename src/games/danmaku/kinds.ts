import * as v from 'valibot';
import type { Kind } from '../../content/kind';
import { sum } from '../../engine/lists';
import { listOf } from '../../engine/schemas';
import { en, ja, type Text } from '../../engine/text';
import { roster } from './content/roster';
import { cardFigures } from './i18n/card-text';
import { type Card, cardSchema, type Character, characterSchema, DECK_SIZE } from './rules/cards';

export const sizeOf = ({ cards }: Character): number => sum(cards.map(({ copies }) => copies));

export const sizeText = (size: number): Text => ({
  en: `${size} of ${DECK_SIZE} cards`,
  ja: `${DECK_SIZE}枚中${size}枚`,
});

export const newCard: Card = {
  name: { en: 'New card', ja: '新しいカード' },
  ...{ copies: 4, power: 1, colour: 'white', kind: 'shot', damage: 2 },
};

export function deckFaults(character: Character): Text[] {
  const size = sizeOf(character);
  const fault = {
    en: `The deck has ${size} cards, and needs ${DECK_SIZE}.`,
    ja: `デッキが${size}枚です。${DECK_SIZE}枚にしてください。`,
  };
  return size === DECK_SIZE ? [] : [fault];
}

/** A character with its deck, which may have any size until it is played. */
export const deckKind: Kind<Character> = {
  id: 'danmaku-deck',
  name: { en: 'Deck', ja: 'デッキ' },
  plural: { en: 'Decks', ja: 'デッキ' },
  schema: v.strictObject({ ...characterSchema.entries, cards: listOf(cardSchema, DECK_SIZE) }),
  samples: roster,
  blank: { name: { en: 'New deck', ja: '新しいデッキ' }, colour: 'white', spells: [], cards: [] },
  describe: (character) => character.title ?? sizeText(sizeOf(character)),
  contents: ({ cards }) =>
    cards.map((card) => ({
      en: `${card.copies} × ${en(card.name)}: ${cardFigures(card).en}`,
      ja: `${card.copies} × ${ja(card.name)}：${cardFigures(card).ja}`,
    })),
  faults: deckFaults,
};

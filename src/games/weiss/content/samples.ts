import type { Name } from '../../../engine/text';
import type { Card } from '../rules/cards';
import { harbour } from './harbour';
import { observatory } from './observatory';

/** A deck that is ready to be sealed: one card for each copy. */
export interface PlayableDeck {
  name: Name;
  cards: Card[];
}

export const sampleDecks: [PlayableDeck, PlayableDeck] = [
  { name: { en: 'Lantern Harbour', ja: '灯の港' }, cards: harbour },
  { name: { en: 'Hilltop Observatory', ja: '丘の天文台' }, cards: observatory },
];

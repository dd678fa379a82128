import { joinNames, type Text } from '../../../engine/text';
import type { Card } from '../rules/cards';
import type { CardType } from '../rules/vocabulary';
import { colourNames, statNames, typeNames } from './terms';

export type Stat = keyof typeof statNames;

/** The figures that are printed on each type of card. */
export const STATS: Record<CardType, Stat[]> = {
  character: ['level', 'cost', 'power', 'soul'],
  event: ['level', 'cost'],
  climax: [],
};

export const kindOf = ({ colour, type }: Pick<Card, 'colour' | 'type'>): Text => ({
  en: `${colourNames[colour].en} ${typeNames[type].en.toLowerCase()}`,
  ja: `${colourNames[colour].ja}の${typeNames[type].ja}`,
});

export const summaryOf = (card: Card): Text =>
  joinNames([
    kindOf(card),
    ...STATS[card.type].map((stat) => ({
      en: `${stat} ${card[stat]}`,
      ja: `${statNames[stat].ja}${card[stat]}`,
    })),
  ]);

/** About what two lines of a small card hold, in narrow letters. */
const NAME_ROOM = 22;
const TITLE = /^.*(?:,|["”》]|[^ -~])\s+(?=\S)/su;

/** A real character is named by a title and then who it is. Where both do not fit, the title goes. */
export function shortName(name: string): string {
  const width = name.replace(/[^ -~]/gu, '..').length;
  return width > NAME_ROOM ? name.replace(TITLE, '') : name;
}

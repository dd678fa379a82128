import type { Text } from '../../../engine/text';
import { recognise } from '../recognise/recognise';
import type { Card } from '../rules/cards';
import type { Colour } from '../rules/vocabulary';

type Names = [english: string, japanese: string];
type Numbers = [level: number, cost: number, power: number, soul: number];
type Row = [copies: number, card: Omit<Card, 'code' | 'traits'>];

function row(
  copies: number,
  [en, ja]: Names,
  colour: Colour,
  texts: Text[],
  more: Partial<Card>,
): Row {
  const counter = texts.some((text) => text.en.includes('【COUNTER】'));
  const plain = { type: 'event' as const, level: 0, cost: 0, power: 0, soul: 0, triggers: [] };
  const abilities = texts.map(recognise);
  return [
    copies,
    { ...plain, name: { en, ja }, colour, abilities, ...(counter && { counter }), ...more },
  ];
}

/** A character that costs stock carries a soul icon. */
export const character = (
  copies: number,
  names: Names,
  colour: Colour,
  [level, cost, power, soul]: Numbers,
  ...texts: Text[]
): Row =>
  row(copies, names, colour, texts, {
    ...{ type: 'character', level, cost, power, soul },
    triggers: cost > 0 ? ['soul'] : [],
  });

export const event = (
  copies: number,
  names: Names,
  colour: Colour,
  level: number,
  text: Text,
): Row => row(copies, names, colour, [text], { level, cost: 1 });

export const climax = (
  copies: number,
  names: Names,
  colour: Colour,
  triggers: string[],
  text: Text,
): Row => row(copies, names, colour, [text], { type: 'climax', triggers });

/** One card for each copy, numbered in the order of the rows. */
export const deckOf = (set: string, trait: Text, rows: Row[]): Card[] =>
  rows.flatMap(([copies, card], index) => {
    const code = `ETK/${set}-${String(index + 1).padStart(3, '0')}`;
    return Array<Card>(copies).fill({
      code,
      traits: card.type === 'character' ? [trait] : [],
      ...card,
    });
  });

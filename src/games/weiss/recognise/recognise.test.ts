import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { sampleDecks } from '../content/samples';
import { faultsOfOpened } from '../import/deck-check';
import { cardSchema } from '../rules/cards';
import { ICONS } from '../rules/vocabulary';
import { recognise } from './recognise';

const sampleCards = sampleDecks.flatMap(({ cards }) => cards);
const sampleTexts = [
  ...new Set(sampleCards.flatMap(({ abilities }) => abilities.map(({ text }) => text.en))),
];
const paying = (cost, ...steps) => ({ steps: [{ do: 'pay', cost, steps }] });

test('the sample decks are legal, fully scripted, and use every trigger icon', () => {
  expect(sampleDecks.flatMap(({ cards }) => faultsOfOpened(cards))).toEqual([]);
  expect(sampleTexts.filter((text) => !recognise(text).script)).toEqual([]);
  expect(new Set(sampleCards.flatMap(({ triggers }) => triggers))).toEqual(new Set(ICONS));
  expect(sampleCards.map((card) => v.parse(cardSchema, card))).toEqual(sampleCards);
});

test.each([
  [
    '【C】 All your Characters gets +2000 Power, +1 Soul.',
    { aura: { on: {}, bonus: { power: 2000, soul: 1 } } },
  ],
  ['CONT - Assist +700', { aura: { on: { row: 'front' }, bonus: { power: 700 } } }],
  [
    "【CONT】 Assist All of your characters in front of this card get +X power. X is equal to that character's level ×300.",
    { aura: { bonus: { power: { per: 'level', times: 300 } } } },
  ],
  [
    '【S】【COUNTER】 ASSIST ３５００ Level 3 ［(2) Place this card from Hand into Waiting Room］ (A reminder)',
    {
      backup: 3,
      cost: { stock: 2, sendSelf: 'waiting' },
      steps: [{ do: 'choose' }, { bonus: { power: 3500 } }],
    },
  ],
  [
    '【AUTO】 Encore [Put a green 《Boat》 character from your hand into your waiting room]',
    paying(
      { discard: 1, discardFilter: { colour: 'green', traits: ['Boat'], type: 'character' } },
      { do: 'encore' },
    ),
  ],
  [
    '【AUTO】 Bond/""Old Salt" Mina" [(2)]',
    paying({ stock: 2 }, { from: 'waiting', filter: { names: ['"Old Salt" Mina'] } }),
  ],
  [
    'AUTO - When this is placed on Stage from hand, you may heal 1.',
    { steps: [{ do: 'may', steps: [{ from: 'clock', to: 'waiting', count: 1 }] }] },
  ],
  [
    '【ACT】 Brainstorm [(1) 【REST】 two of your characters] Flip over five cards from the top of your deck, and put them into your waiting room. For each climax revealed among those cards, draw up to one card.',
    {
      cost: { stock: 1, rest: 2 },
      steps: [
        { do: 'flip', count: 5 },
        { do: 'repeat', steps: [{ do: 'draw', upTo: true }] },
      ],
    },
  ],
])('%s is scripted', (text, script) => {
  expect(recognise(text).script).toMatchObject(script);
});

test.each([
  '【CONT】 This card gets +1000 power while it rains.',
  '【AUTO】 When this card attacks, draw a card. Then your opponent does the same.',
  '【AUTO】 [(1)] When this card attacks, draw a card.',
  '【AUTO】 When this card attacks, if that card is a climax, draw a card.',
  '【AUTO】 When this card attacks, you may draw a card. Deal 1 damage to your opponent.',
  '【AUTO】 When this card attacks, deal X damage to your opponent.',
  '【CONT】 All of your other characters get the following ability. "【AUTO】 When it rains, draw a card."',
  '【自】 このカードがアタックした時、あなたは1枚引く。',
])('%s stays manual', (text) => {
  expect(recognise(text).script).toBeUndefined();
});

test('one unknown word anywhere leaves an ability to be run by hand', () => {
  for (const text of sampleTexts) {
    const words = text.split(' ');
    const changed = words
      .slice(1)
      .map((_, index) => words.toSpliced(index + 1, 0, 'never').join(' '));
    const outsideNames = changed.filter((one) => !/"[^"]*never[^"]*"/.test(one));
    expect(outsideNames.filter((one) => recognise(one).script)).toEqual([]);
  }
});

test('any jumble of card words reads without a fault', async () => {
  const word = fc.constantFrom(
    ...sampleTexts.flatMap((text) => text.split(' ')),
    '"',
    '(',
    '@7',
    '%0',
  );
  await fc.assert(
    fc.property(fc.array(word, { maxLength: 60 }), (words) => {
      const text = `【AUTO】 When this card attacks, ${words.join(' ')}`;
      expect(recognise(text).when.length).toBeGreaterThan(0);
    }),
  );
});

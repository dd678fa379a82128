import { expect, test } from 'vitest';
import { newDealer } from '../../client/testing/phones';
import { cards } from './content/cards';
import { basicHand, enemies, heroes } from './content/characters';
import { readEncounter } from './encounter';
import { distance } from './rules/space';

const hero = { name: 'Hero', side: 'party', hp: 20, actionValue: 10, tactics: [{ card: 'cut' }] };
const ogre = { ...hero, name: 'Ogre', side: 'enemy' };
const file = { cards: { cut: { cost: 3, damage: '1D4' } }, characters: [hero, ogre] };
const read = (changes) => readEncounter({ ...file, ...changes }, newDealer('key').seal);

test('an attack reaches 1 unless it says otherwise, and a hand is what the tactics name', () => {
  expect(read().combatants[0].hand).toMatchObject([{ name: 'cut', range: 1, target: 'enemy' }]);
});

test.each(['line', 'grid'])(
  'on the %s, those without a place start at the front, in range 1',
  (space) => {
    const setup = read({ space });
    expect(distance(setup, ...setup.combatants.map(({ place }) => place))).toBe(1);
  },
);

test('letter case, full-width characters, quoted numbers and nulls read like a clean file', () => {
  const untidy = {
    Space: ' ＬＩＮＥ ',
    cards: { cut: { Cost: '３', damage: '１ｄ４', range: null } },
    characters: [{ ...hero, side: 'Party', hp: undefined, HP: '20' }, ogre],
  };
  const [tidied, clean] = [read(untidy), read()].map(({ combatants }) => combatants[0]);
  expect(tidied).toEqual(clean);
});

test('names are kept as they were typed', () => {
  const names = ['ＭＫ 2', '42', { en: 'Hound B', ja: '山犬Ｂ' }];
  const { combatants } = read({ characters: [...names.map((name) => ({ ...hero, name })), ogre] });
  expect(combatants.slice(0, 3).map(({ name }) => name)).toEqual(names);
});

test('an encounter can define a status of its own', () => {
  const setup = read({
    statuses: { burn: { hpPerRound: -5, harmful: true } },
    cards: { cut: { cost: 3, status: 'burn', rounds: 4 } },
  });
  expect(setup.combatants[0].hand[0]).toMatchObject({
    target: 'enemy',
    status: { name: 'burn', rounds: 4 },
  });
});

test.each([
  [
    'a misspelt field',
    { cards: { cut: { cost: 3, dammage: '1D4' } } },
    /cards\.cut\.dammage: There is no such field/,
  ],
  ['a cost of 0', { cards: { cut: { cost: 0 } } }, /cards\.cut\.cost/],
  [
    'unreadable dice',
    { cards: { cut: { cost: 3, damage: 'lots' } } },
    /cards\.cut\.damage.*not a roll/,
  ],
  [
    'dice that could divide by zero',
    { cards: { cut: { cost: 3, damage: '6/(1D6-1)' } } },
    /divided by dice/,
  ],
  ['an undefined card', { cards: {} }, /"cut" is not among/],
  [
    'a card named like a built-in',
    { characters: [{ ...hero, cards: ['toString'] }, ogre] },
    /"toString" is not/,
  ],
  ['one side only', { characters: [hero] }, /each side/],
  [
    'a cell off the grid',
    { space: 'grid', characters: [{ ...hero, place: [9, 9] }, ogre] },
    /\[9, 9\] is off/,
  ],
  ['a cell on the line', { characters: [{ ...hero, place: [1, 1] }, ogre] }, /Hero: a place is/],
  ['a grid with no room', { space: 'grid', width: 1, height: 1 }, /no room for Ogre/],
])('%s is refused by name', (_, changes, message) => {
  expect(() => read(changes)).toThrow(message);
});

test('every sample card is in somebody’s hand', () => {
  const held = [
    ...Object.values({ ...heroes, ...enemies }).flatMap((one) => one.cards),
    ...basicHand,
  ];
  expect(new Set(held)).toEqual(new Set(Object.keys(cards)));
});

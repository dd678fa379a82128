import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { en, ja } from '../../../engine/text';
import { createCombatant, createSetup } from '../testing/arbitraries';
import { startMatch } from '../testing/fight';
import { getDisplayName, getTokenLetter } from './names';
import { MAX_COMBATANTS } from './state';

const createRoster = (names) => ({
  combatants: names.map((name) => createCombatant(name, 'enemy', { emblem: 'paw' })),
});
const getDisplayNames = (roster, read = en) =>
  roster.combatants.map((combatant) => read(getDisplayName(roster, combatant)));

test.each([
  ['Imp,Imp,Imp', 'Imp A,Imp B,Imp C'],
  ['Imp A,Imp B,Imp', 'Imp A,Imp B,Imp C'],
  ['Imp A,Imp B,Imp A', 'Imp A,Imp B,Imp C'],
  ['Imp,Imp A', 'Imp B,Imp A'],
  ['小鬼,小鬼A,オーガー,オーガー', '小鬼B,小鬼A,オーガーC,オーガーD'],
  ['Imp,Rat,NPC', 'Imp,Rat,NPC'],
])('%s are displayed as %s', (names, expected) => {
  expect(getDisplayNames(createRoster(names.split(','))).join()).toBe(expected);
});

test('display names are unique in both languages, and end with the letter on their token', async () => {
  const name = fc.constantFrom(
    'Imp',
    'Imp A',
    'Imp B',
    '狼',
    { en: 'Wolf', ja: '狼' },
    { en: 'Wolf A', ja: '狼A' },
  );
  await fc.assert(
    fc.property(fc.array(name, { maxLength: MAX_COMBATANTS, size: 'max' }), (names) => {
      const roster = createRoster(names);
      const letters = roster.combatants.map((combatant) => getTokenLetter(roster, combatant));
      expect(new Set(letters).size).toBe(names.length);
      for (const read of [en, ja]) {
        const displayNames = getDisplayNames(roster, read);
        expect(new Set(displayNames).size).toBe(names.length);
        displayNames.forEach((displayName, index) => {
          if (displayName === read(names[index])) return;
          expect(displayName.endsWith(letters[index])).toBe(true);
        });
      }
    }),
    { numRuns: 40 },
  );
});

test('the journal names a monster that was added three times by its letter', () => {
  const card = { name: 'Jab', cost: 1, target: 'enemy', range: 1, damage: '1' };
  const { act } = startMatch(
    createSetup([
      createCombatant('Ren', 'party', { hand: [card] }),
      createCombatant('Rat', 'enemy'),
    ]),
  );
  const add = () => act('gm', { type: 'add', combatant: createCombatant('Imp', 'enemy') });
  expect([add(), add(), add()].at(-1)).toEqual(['The GM brings Imp C into the battle.']);
  expect(act('h0', { type: 'play', who: 0, slot: 0, target: 2 })).toEqual([
    'Ren plays Jab on Imp A at count 8.',
    'Imp A takes 1 (HP 9).',
  ]);
});

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { enemy, expectFight, hero, move, pass, play, leaves } from '../testing/fight';
import { distance, groupAt } from './space';

const grid = (width, height, obstacles = []) => ({ space: 'grid', width, height, obstacles });

test('on the line, empty groups count for distance, and anyone may enter any group', () => {
  expectFight(
    [hero('A', 10), enemy('E', 5, { place: 'back' })],
    [
      play('poke', 'E', { refused: 'distance 2' }),
      move('Enemy back', leaves({ groups: [['A', 'E']] })),
    ],
  );
});

test('a move goes no further than its card says', () => {
  expectFight(
    [hero('A', 10, { place: 'back' }), enemy('E', 5)],
    [move('Enemy back', { refused: 'cannot take you there' })],
  );
});

test('diagonal neighbours are one group', () => {
  expectFight(
    [hero('A', 10, { place: [1, 1] }), enemy('E', 5, { place: [2, 2] })],
    [leaves({ groups: [['A', 'E']] })],
    grid(3, 3),
  );
});

test('a move on the grid steps only over free cells', () => {
  expectFight(
    [hero('A', 10, { place: [1, 1] }), enemy('E', 5, { place: [2, 1] })],
    [...['B1', 'B2', 'C1'].map((cell) => move(cell, { refused: 'cannot take you' })), move('B3')],
    grid(3, 3, [[2, 2]]),
  );
});

test('the incapacitated still fill their cell and link their group; those who fled do neither', () => {
  const row = [
    hero('A', 10, { place: [1, 1] }),
    enemy('E', 9, { place: [2, 1] }),
    enemy('F', 1, { place: [3, 1] }),
  ];
  expectFight(
    row,
    [
      play('smash', 'E', leaves({ groups: [['A', 'E', 'F']] })),
      move('B1', { refused: 'no free cell' }),
    ],
    grid(3, 1),
  );
  expectFight(
    row,
    [pass(), play('flee', undefined, leaves({ groups: [['A'], ['F']] })), pass(), move('B1')],
    grid(3, 1),
  );
});

test('distance is the same both ways, and 0 exactly within a group', async () => {
  const space = { kind: 'grid', width: 6, height: 5, obstacles: [] };
  await fc.assert(
    fc.property(fc.uniqueArray(fc.nat(29), { minLength: 2, maxLength: 12 }), (places) => {
      const field = { space, combatants: places.map((place) => ({ place, presence: 'present' })) };
      const [a, b] = places;
      expect(distance(field, a, b)).toBe(distance(field, b, a));
      expect(distance(field, a, b) === 0).toBe(groupAt(field, a).includes(b));
    }),
  );
});

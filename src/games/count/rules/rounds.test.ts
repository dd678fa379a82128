import { describe, test } from 'vitest';
import { enemy, expectFight, gm, hero, pass, play, leaves, leavesEach } from '../testing/fight';

describe('time', () => {
  test('at a round’s start the party goes before enemies, and each side in listed order', () => {
    expectFight(
      [enemy('E', 5), hero('A', 5), enemy('F', 5), hero('B', 5)],
      [leaves({ actor: 'A' }), ...['B', 'E', 'F'].map((actor) => pass(leaves({ actor })))],
    );
  });

  test('nobody acts at 0', () => {
    expectFight(
      [hero('A', 1), enemy('E', 1)],
      [play('poke', 'E'), play('poke', 'A', leaves({ round: 2 }))],
    );
  });

  test('passing leaves no debt', () => {
    expectFight([hero('A', 9), enemy('E', 5)], [pass(), pass(leaves({ round: 2, count: 9 }))]);
  });

  test('a debt as large as the base costs the whole round, and the rest carries on', () => {
    expectFight(
      [hero('A', 10), enemy('E', 1)],
      [
        play('exhaust', 'E', leavesEach({ A: { value: -15 } })),
        pass({ events: [{ type: 'sitsOut', name: 'A', debt: 5 }], ...leaves({ actor: 'E' }) }),
        pass(leaves({ round: 3, count: 5, actor: 'A' })),
      ],
    );
  });

  test('a value raised above the count becomes the count', () => {
    expectFight(
      [hero('A', 10), hero('B', 9), enemy('E', 1)],
      [play('haste', 'B', leaves({ count: 10, actor: 'B' }))],
    );
  });

  test('a GM who calls the count lowers it one by one, but never past an actor', () => {
    const step = (more) => ({ do: 'step', ...more });
    expectFight(
      [hero('A', 3), enemy('E', 1)],
      [
        step({ refused: 'A acts before' }),
        pass(leaves({ count: 3, actor: null })),
        step(leaves({ count: 2, actor: null })),
        step(leaves({ count: 1, actor: 'E' })),
        pass(),
        step(leaves({ round: 2, count: 3 })),
      ],
      { stepping: true },
    );
  });
});

describe('endings', () => {
  const ends = (result) => leaves({ result, actor: null });

  test('a side that is wiped out loses, and nobody acts after that', () => {
    expectFight(
      [hero('A', 9), enemy('E', 5)],
      [play('smash', 'E', ends({ winner: 'party', reason: 'wiped' }))],
    );
  });

  test('a side has fled only when the last of it has', () => {
    expectFight(
      [hero('A', 9), hero('B', 8), enemy('E', 5)],
      [
        play('flee', undefined, leaves({ result: null })),
        play('flee', undefined, ends({ winner: 'enemy', reason: 'fled' })),
      ],
    );
  });

  test('a surrender is the whole side’s', () => {
    expectFight(
      [hero('A', 1), enemy('E', 5), enemy('F', 4)],
      [play('yield', undefined, ends({ winner: 'party', reason: 'surrendered' }))],
    );
  });

  test('the GM can end a battle at any time', () => {
    expectFight(
      [hero('A', 9), enemy('E', 5)],
      [gm({ type: 'end' }, ends({ winner: null, reason: 'called' }))],
    );
  });

  test('the end of the last round is a draw', () => {
    expectFight(
      [hero('A', 9), enemy('E', 5)],
      [pass(), pass(ends({ winner: null, reason: 'rounds' }))],
      { maxRounds: 1 },
    );
  });

  test('both sides falling at one round’s end is a draw', () => {
    expectFight(
      [hero('A', 1, { hp: 2 }), enemy('E', 1, { hp: 2 })],
      [play('poison', 'E'), play('poison', 'A', ends({ winner: null, reason: 'wiped' }))],
    );
  });
});

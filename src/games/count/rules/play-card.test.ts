import { describe, test } from 'vitest';
import { statuses } from '../content/statuses';
import {
  enemy,
  expectFight,
  gm,
  hero,
  move,
  pass,
  play,
  leaves,
  leavesEach,
} from '../testing/fight';

const pair = [hero('A', 10), enemy('E', 5)];

describe('cards', () => {
  test('a roll for both hit and damage deals what it beats the threshold by', () => {
    expectFight(pair, [
      play('gamble', 'E', { dice: [5, 4], ...leavesEach({ E: { hp: 7, statuses: ['Poison'] } }) }),
    ]);
  });

  test('a roll that only meets the threshold misses, status and all, and is still paid for', () => {
    expectFight(pair, [
      play('gamble', 'E', {
        dice: [3, 3],
        events: ['miss'],
        ...leavesEach({ A: { value: 9 }, E: { hp: 10, statuses: [] } }),
      }),
    ]);
  });

  test('a fixed target ignores range, and one roll serves all', () => {
    expectFight(
      [hero('A', 10, { place: 'back' }), enemy('E', 5), enemy('F', 5, { place: 'back' })],
      [
        play('sweep', undefined, {
          dice: [4],
          ...leavesEach({ A: { hp: 10 }, E: { hp: 6 }, F: { hp: 6 } }),
        }),
      ],
    );
  });

  test('healing stops at maximum HP', () => {
    expectFight(
      [hero('A', 10, { hp: 8, maxHp: 10 }), enemy('E', 5)],
      [play('aid', 'A', { dice: [6], ...leavesEach({ A: { hp: 10 } }) })],
    );
  });

  test('attacks are for opponents, and aid for allies', () => {
    expectFight(pair, [
      play('poke', 'A', { refused: 'an opponent' }),
      play('aid', 'E', { refused: 'your own side' }),
    ]);
  });

  test('revival is for the incapacitated alone, who cannot be attacked', () => {
    expectFight(
      [hero('A', 10), hero('B', 9, { hp: 0, maxHp: 10 }), enemy('E', 11)],
      [
        play('poke', 'B', { refused: 'is incapacitated' }),
        pass(),
        play('raise', 'A', { refused: 'not incapacitated' }),
        play('raise', 'B', leavesEach({ B: { hp: 3, value: 0 } })),
      ],
    );
  });

  test('a card can both strike and move', () => {
    expectFight(pair, [
      {
        do: { play: 'charge', on: 'E', to: 'Enemy front' },
        ...leavesEach({ A: { place: 'Enemy front' }, E: { hp: 8 } }),
      },
    ]);
  });
});

describe('statuses', () => {
  const endRound = (more) => [pass(), pass(more)];

  test('poison hurts at each round’s end until its rounds run out', () => {
    expectFight(pair, [
      play('poison', 'E', leavesEach({ E: { hp: 10 } })),
      ...endRound(leavesEach({ E: { hp: 8 } })),
      ...endRound(),
      ...endRound(leavesEach({ E: { hp: 4, statuses: [] } })),
      ...endRound(leavesEach({ E: { hp: 4 } })),
    ]);
  });

  test('regeneration heals at a round’s end, but revives nobody', () => {
    expectFight(
      [hero('A', 10, { hp: 5, maxHp: 10 }), hero('B', 1), enemy('E', 5)],
      [
        play('regeneration', 'A'),
        play('regeneration', 'B'),
        pass(),
        play('smash', 'B'),
        pass(leavesEach({ A: { hp: 7 }, B: { hp: 0 } })),
      ],
    );
  });

  test('slow lowers the action value at once, and at the start of each round that it lasts', () => {
    expectFight(pair, [
      play('slow', 'E', leavesEach({ E: { value: 2 } })),
      ...endRound(leavesEach({ E: { value: 2 } })),
      ...endRound(leavesEach({ E: { value: 5 } })),
    ]);
  });

  test('a status is renewed, and never stacks with itself', () => {
    expectFight(pair, [
      play('slow', 'E'),
      play('slow', 'E', leavesEach({ E: { value: 2, statuses: ['Slow'] } })),
    ]);
  });

  test('haste gives no second turn to someone who is done', () => {
    expectFight(
      [hero('A', 10), hero('B', 11), enemy('E', 5)],
      [pass(), play('haste', 'B', leavesEach({ B: { value: 0 } }))],
    );
  });

  test('guard takes its amount off attacks, and nothing off poison', () => {
    expectFight(pair, [
      play('guard', 'A'),
      pass(),
      play('poke', 'A', leavesEach({ A: { hp: 10 } })),
      play('poison', 'A'),
      pass(leavesEach({ A: { hp: 8 } })),
    ]);
  });

  test('the bound can neither move nor flee, until cured', () => {
    expectFight(pair, [
      play('bind', 'E'),
      pass(),
      move('Enemy back', { refused: 'is bound' }),
      play('flee', undefined, { refused: 'is bound' }),
      play('cure', 'E'),
      move('Enemy back'),
    ]);
  });

  test('a bound ally stays behind when its side retreats', () => {
    expectFight(
      [hero('A', 10), hero('B', 9), enemy('E', 11)],
      [
        play('bind', 'B'),
        pass(),
        play('retreat', undefined, {
          events: ['exit', 'cannotFlee'],
          ...leaves({
            actor: 'B',
            characters: { A: { presence: 'fled' }, B: { presence: 'present' } },
          }),
        }),
        play('retreat', undefined, { refused: 'is bound' }),
      ],
    );
  });

  test('ending slow or haste early reverses its change to the action value', () => {
    const tag = (status) => gm({ type: 'tag', who: 1, status });
    const untag = ({ name }, more) => gm({ type: 'untag', who: 1, name }, more);
    expectFight(
      [hero('A', 12), hero('B', 6), enemy('E', 5)],
      [
        tag(statuses.slow),
        play('cure', 'B', leavesEach({ B: { value: 6 } })),
        ...[statuses.slow, statuses.haste].flatMap((status) => [
          tag(status),
          untag(status, leavesEach({ B: { value: 6 } })),
        ]),
      ],
    );
  });

  test('the GM’s own tag stays until it is removed', () => {
    expectFight(pair, [
      gm({ type: 'tag', who: 0, status: { name: 'Soaked' } }),
      ...endRound(leavesEach({ A: { statuses: ['Soaked'] } })),
      gm({ type: 'untag', who: 0, name: 'Soaked' }, leavesEach({ A: { statuses: [] } })),
    ]);
  });
});

test('a light check adds the ability to 2D6, and takes no time', () => {
  const abilities = { body: 1, skill: 4, mind: 2 };
  expectFight(
    [hero('A', 10, { abilities }), enemy('E', 5)],
    [
      gm(
        { type: 'check', who: 0, ability: 'skill', goal: 11 },
        {
          dice: [3, 4],
          events: [{ type: 'check', total: 11 }],
          ...leaves({ count: 10, actor: 'A' }),
        },
      ),
    ],
  );
});

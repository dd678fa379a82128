import { expect, test } from 'vitest';
import { seededRandom } from '../../../engine/random';
import { simulate } from '../../../bots/simulation';
import { newDealer } from '../../../client/testing/phones';
import { readEncounter } from '../encounter';
import { game } from '../game';
import { enemy, expectFight, hero, tactics, leavesEach } from '../testing/fight';

const list = (...entries) => ({
  tactics: entries.map((entry) => (typeof entry === 'string' ? { card: entry } : entry)),
});
const plays = (card, target, dice) => tactics({ dice, events: [{ type: 'play', card, target }] });

test('tactics attack the weakest enemy in range', () => {
  const foes = [enemy('E', 1), enemy('F', 1, { hp: 5 }), enemy('G', 1, { hp: 1, place: 'back' })];
  expectFight([hero('A', 10, list('poke')), ...foes], [plays('poke', 'F')]);
});

test('tactics never heal at full HP', () => {
  expectFight([hero('A', 10, list('aid', 'poke')), enemy('E', 1)], [plays('poke', 'E')]);
});

test('tactics heal the weakest ally', () => {
  const allies = [hero('B', 1, { hp: 8, maxHp: 10 }), hero('C', 1, { hp: 9, maxHp: 30 })];
  expectFight([hero('A', 10, list('aid')), ...allies, enemy('E', 1)], [plays('aid', 'C', [1])]);
});

test('a condition is on the character’s own HP, and it then heals itself', () => {
  const healer = hero('A', 10, {
    hp: 5,
    maxHp: 10,
    ...list({ card: 'aid', hpAtMost: 0.5 }, 'poke'),
  });
  expectFight(
    [healer, hero('B', 1, { hp: 1, maxHp: 10 }), enemy('E', 1)],
    [plays('aid', 'A', [1]), plays('poke', 'E')],
  );
});

test('with no enemy in range, tactics move toward the nearest, round obstacles', () => {
  const walker = hero('A', 10, { place: [1, 1], cards: ['walk'], ...list('poke') });
  expectFight(
    [walker, enemy('E', 1, { place: [5, 1] })],
    [tactics(leavesEach({ A: { place: 'A3' } }))],
    {
      space: 'grid',
      width: 5,
      height: 4,
      obstacles: [
        [2, 1],
        [2, 2],
        [2, 3],
      ],
    },
  );
});

test.each([
  ['slash', 60, list('slash')],
  ['heavy, then slash', 71, list('heavy', 'slash')],
  ['aid at half, then slash', 100, list({ card: 'aid', hpAtMost: 0.5 }, 'slash')],
  ['aid, then slash', 0, list('aid', 'slash')],
])('C8: a hero who plays %s wins %i in 100, within 2', (_, published, heroTactics) => {
  const file = {
    maxRounds: 20,
    cards: {
      slash: { cost: 3, damage: '1D4' },
      heavy: { cost: 6, damage: '2D4' },
      aid: { cost: 4, heal: '2D4+2' },
      maul: { cost: 6, damage: '1D6' },
      claw: { cost: 3, damage: '1D3' },
    },
    characters: [
      { name: 'Hero', side: 'party', hp: 20, actionValue: 10, ...heroTactics },
      { name: 'Ogre', side: 'enemy', hp: 26, actionValue: 9, ...list('maul', 'claw') },
    ],
  };
  const dealer = newDealer('c8');
  const encounter = { setup: readEncounter(file, dealer.seal), dealer };
  const { wins, stuck } = simulate(game, {
    games: 4000,
    bot: game.bot,
    random: seededRandom(1),
    encounter,
  });
  expect(stuck).toBe(0);
  expect(Math.abs(wins.party / 40 - published)).toBeLessThanOrEqual(2);
});

import { expect, test } from 'vitest';
import {
  addToTally,
  getHealthBars,
  getConfidenceInterval,
  getLengthBars,
  getMeanLength,
  createTally,
} from './tally';

function tallyOf(...endings) {
  const tally = createTally(['north', 'south']);
  for (const ending of endings) addToTally(tally, { length: 1, sides: {}, ...ending });
  return tally;
}

test.each([
  [50, 100, 0.4038, 0.5962],
  [0, 10, 0, 0.2775],
  [200, 200, 0.9812, 1],
  [0, 0, 0, 1],
])('%i wins in %i games lie within Wilson’s interval', (wins, games, low, high) => {
  expect(getConfidenceInterval(wins, games)).toEqual([
    expect.closeTo(low, 3),
    expect.closeTo(high, 3),
  ]);
});

test('a stuck game is no draw, and has no length', () => {
  const tally = tallyOf({ winner: 'north', length: 3 }, { length: 5 }, { fault: 'No move' });
  expect(tally).toMatchObject({ games: 3, wins: { north: 1, south: 0 }, draws: 1, stuck: 1 });
  expect(getMeanLength(tally)).toBe(4);
});

test('many lengths share bars of equal width', () => {
  expect(getLengthBars(tallyOf({ length: 2 }, { length: 4 }, { length: 8 }), 3)).toEqual([
    { from: 2, to: 4, games: 2 },
    { from: 5, to: 7, games: 0 },
    { from: 8, to: 10, games: 1 },
  ]);
});

test('a side with any HP left is charted apart from one with none', () => {
  const tally = tallyOf(...[0, 0.01, 1].map((health) => ({ sides: { north: { health } } })));
  expect(getHealthBars(tally, 'north').filter(({ games }) => games)).toEqual([
    { from: 0, to: 0, games: 1 },
    { from: 1, to: 10, games: 1 },
    { from: 91, to: 100, games: 1 },
  ]);
});

test('an entrant is scored whatever its name', () => {
  const tally = tallyOf({ winner: 'north', sides: { north: { health: 1, entrant: '__proto__' } } });
  expect(Object.entries(tally.entrants)).toEqual([['__proto__', { games: 1, wins: 1, draws: 0 }]]);
});

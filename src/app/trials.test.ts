import { expect, test } from 'vitest';
import { seededRandom } from '../engine/random';
import { game } from '../games/count/game';
import { newDealer } from '../client/testing/phones';
import { runTrials } from '../ui/balance/trials';

test('the side asked about is tallied as ours, wherever it sits', () => {
  const { seal, secrets } = newDealer('editor');
  const trialOf = (side, other) => {
    const characters = [
      { name: 'Giant', side, hp: 50, actionValue: 10, cards: ['hit'] },
      { name: 'Mouse', side: other, hp: 1, actionValue: 1, cards: ['hit'] },
    ];
    const file = { cards: { hit: { cost: 1, damage: '1' } }, characters };
    return { setup: game.readEncounter(file, seal), side };
  };
  const trials = [trialOf('party', 'enemy'), trialOf('enemy', 'party')];
  const tallies = [...runTrials(game, { trials, secrets, games: 6 }, seededRandom(1))];
  expect(tallies).toHaveLength(6);
  expect(tallies.at(-1)).toMatchObject({ wins: { ours: 6, theirs: 0 }, lengths: { 1: 6 } });
  expect([tallies[5].health.ours[10], tallies[5].health.theirs[0]]).toEqual([6, 6]);
});

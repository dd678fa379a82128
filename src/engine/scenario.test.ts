import { expect, test } from 'vitest';
import { game } from '../games/count/game';
import { duel } from '../client/testing/count';
import { parseScenarios, runScenario } from './scenario';

const hit = { do: { play: 'hit', on: 'Ogre' }, dice: [7] };

function failuresOf(...steps) {
  const [scenario] = parseScenarios({ game: 'count', title: 'test', position: duel, steps });
  return runScenario(game, scenario).flatMap(({ failures }) => failures);
}

test.each([
  [
    'a wrong value',
    { ...hit, expect: { characters: { Ogre: { hp: 1 } } } },
    /Ogre\.hp: expected 1, got 8993/,
  ],
  ['a field that does not exist', { expect: { rounds: 1 } }, /rounds: expected 1, got null/],
  ['a list that is not whole', { expect: { groups: [['Hero']] } }, /groups: expected/],
  ['events in another order', { ...hit, events: ['damage', 'roll'] }, /events\.0\.type/],
  ['an event that did not happen', { ...hit, events: ['miss'] }, /events: expected/],
  ['dice that were not rolled', { ...hit, dice: [7, 8] }, /8 were never rolled/],
  ['too few dice', { ...hit, dice: [] }, /refused/],
  ['a refusal that did not come', { ...hit, refused: 'range' }, /not refused/],
  [
    'a refusal for another reason',
    { do: { play: 'hit', on: 'Hero' }, refused: 'range' },
    /for an opponent/,
  ],
])('a scenario fails on %s, and says so in both languages', (_, step, message) => {
  const [{ en, ja }] = failuresOf(step);
  expect(en).toMatch(message);
  expect(ja).toMatch(/\p{sc=Hiragana}/u);
});

test('a scenario stops at its first failing step', () => {
  expect(failuresOf({ expect: { round: 2 } }, { expect: { round: 3 } })).toHaveLength(1);
});

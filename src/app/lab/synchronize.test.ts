import { expect, test } from 'vitest';
import { loadGame } from '../../games/registry';
import { Experiment } from './experiment';
import { shippedCases } from './shipped';
import { synchronizeExperiments } from './synchronize';

const game = await loadGame('weiss');
const cases = shippedCases('weiss');
const stageCase = ({ versions }) =>
  versions.map(({ scenario }) => Experiment.ofScenario(game, scenario));
const getLines = ({ reel }) => reel.stops.flatMap(({ lines }) => lines.map(({ en }) => en));
const getState = ({ reel }) => reel.history.match.state;

function synchronize(testCase, previous, sourceIndex) {
  const targets = stageCase(testCase);
  synchronizeExperiments(previous[sourceIndex], previous, targets);
  return targets;
}

function playActions(experiment, seat, ...actions) {
  for (const action of actions) {
    expect(experiment.play({ kind: 'action', seat, action }, 0)).toBeUndefined();
  }
}

const moveFromClock = (count) => [
  { type: 'correct' },
  { type: 'step', step: { do: 'top', from: 'clock', to: 'memory', count } },
  { type: 'close' },
];
const useAbility = (experiment) => ({
  type: 'use',
  card: getState(experiment).players.white.zones.stage[0],
  ability: 0,
});

test.each(cases)('the versions of $label start from one position', (testCase) => {
  const [first, second] = stageCase(testCase).map(getState);
  expect({ ...first, refresh: '' }).toEqual({ ...second, refresh: '' });
});

test.each(cases)('synchronizing $label unchanged keeps the steps of each version', (testCase) => {
  const previous = stageCase(testCase);
  expect(synchronize(testCase, previous, 0).map(getLines)).toEqual(previous.map(getLines));
});

test.each([0, 1])('a position corrected under version %i is played under both', (sourceIndex) => {
  const previous = stageCase(cases[0]);
  const source = previous[sourceIndex];
  playActions(source, 'black', ...moveFromClock(4));
  playActions(source, 'white', useAbility(source));

  const [older, current] = synchronize(cases[0], previous, sourceIndex).map(getState);
  expect([older.refresh, current.refresh]).toEqual(['1.86', 'current']);
  for (const { players } of [older, current]) expect(players.black.zones.clock).toHaveLength(4);
  // The damage and the penalty reach the clock in opposite orders.
  const [lastCard] = getState(stageCase(cases[0])[0]).players.black.zones.deck;
  expect(older.players.black.zones.clock.indexOf(lastCard)).toBe(2);
  expect(current.players.black.zones.clock.indexOf(lastCard)).toBe(3);
});

test('a correction that no rule touches shows no difference', () => {
  const previous = stageCase(cases[0]);
  playActions(previous[0], 'black', ...moveFromClock(1));
  const [older, current] = synchronize(cases[0], previous, 0).map(({ reel }) =>
    reel.stops.map(({ lines }) => lines),
  );
  expect(older.flat()).not.toEqual([]);
  expect(current).toEqual(older);
});

test('a question that only the other rules ask waits for its own answer, and both are kept', () => {
  const previous = stageCase(cases[0]);
  const [source] = previous;
  // A shuffle gives the cards new handles, so the scenario's answers no longer apply.
  const shuffle = { type: 'step', step: { do: 'shuffle', zone: 'deck' } };
  playActions(source, 'black', { type: 'correct' }, shuffle, { type: 'close' });
  playActions(source, 'white', useAbility(source));
  expect(source.play({ kind: 'answer', value: [0] }, 0)).toBeUndefined();

  const waiting = synchronize(cases[0], previous, 0);
  expect(waiting.map(({ needsAnswer }) => needsAnswer)).toEqual([false, true]);
  expect(waiting[1].play({ kind: 'answer', value: [0] }, 0)).toBeUndefined();

  const answered = synchronize(cases[0], waiting, 1);
  expect(answered.map(({ needsAnswer }) => needsAnswer)).toEqual([false, false]);
  expect(answered.map((one) => getState(one).players.black.zones.level.length)).toEqual([1, 1]);
});

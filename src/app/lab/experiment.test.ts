import { describe, expect, test } from 'vitest';
import { runScenario } from '../../engine/scenario';
import { games, loadGame } from '../../games/registry';
import { casesOf } from './cases';
import { Experiment } from './experiment';
import { shippedCases } from './shipped';

describe.each(await Promise.all(games.map(({ id }) => loadGame(id))))('$id', (game) => {
  test('the lab tells of each case just what the tests’ run of it tells', () => {
    const scenarios = shippedCases(game.id).flatMap(({ versions }) =>
      versions.map(({ scenario }) => scenario),
    );
    expect(scenarios).not.toEqual([]);
    for (const scenario of scenarios) {
      const { reel } = Experiment.ofScenario(game, scenario);
      expect(reel.stops.flatMap(({ lines, refusal }) => refusal ?? lines)).toEqual(
        runScenario(game, scenario).flatMap(({ lines }) => lines),
      );
    }
  });
});

const count = await loadGame('count');
const cost = () => Experiment.ofScenario(count, shippedCases('count')[0].versions[0].scenario);
const pass = (who) => ({ kind: 'action', seat: 'h0', action: { type: 'pass', who } });

test('a move of one’s own takes the place of the rest of the case', () => {
  const experiment = cost();
  expect(experiment.reel.last).toBe(2);
  expect(experiment.play(pass(0), 0)).toBeUndefined();
  expect(experiment.reel.stops.flatMap(({ lines }) => lines)).toHaveLength(1);
  expect(experiment.reel.history.match.state.combatants[0].value).toBe(0);
});

test('a move that the rules refuse leaves the case as it was', () => {
  const experiment = cost();
  expect(experiment.play(pass(1), 0).en).toMatch(/B/);
  expect(experiment.reel.last).toBe(2);
});

test('titles that differ only in their version are one case, and numbered cases come first', () => {
  const titles = [
    'Unnumbered: first',
    'X1 (old): same',
    'X1（new）：same',
    'X1: other',
    'X1: other',
  ];
  const cases = casesOf(titles.map((title) => ({ title })));
  expect(
    cases.map(({ label, subject, versions }) => [
      label,
      subject.en,
      ...versions.map(({ name }) => name.en),
    ]),
  ).toEqual([
    ['X1', 'Same', 'Old', 'New'],
    ['X1', 'Other', ''],
    ['X1', 'Other', ''],
    ['', 'Unnumbered: first', ''],
  ]);
});

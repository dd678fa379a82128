import { expect, test } from 'vitest';
import { Match } from '../../../engine/match/match';
import { game } from '../game';
import { readPosition } from '../position';
import { cellName } from '../rules/board';
import { crossingsOf, routesTo, whyUnreachable } from './forecast';

/** Blue, at C6, is to move. Red has laid a fire on B6 and guards D6. */
function position() {
  const ability = {
    name: 'Fire',
    type: 'field',
    effects: [{ kind: 'damage', amount: 2 }],
    targets: 'all',
    turns: 2,
  };
  const state = readPosition({
    turn: 2,
    characters: [
      { name: 'Mover', side: 'blue', at: 'C6' },
      { name: 'Burner', side: 'red', at: 'B6', ability },
      { name: 'Guard', side: 'red', at: 'D6' },
    ],
  });
  const match = new Match(game.rules, { state });
  for (const action of [
    { type: 'use', who: 1, path: [] },
    { type: 'correct', who: 1, changes: { cell: 0 } },
    { type: 'endPhase' },
  ]) {
    match.play({ kind: 'action', seat: 'red', action }, { id: 1, time: 0 });
  }
  return [state, state.units[0]];
}

test('the route offered first goes round an enemy field, and the other names it', () => {
  const routes = routesTo(...position(), 14);
  expect(routes.map((path) => path.map(cellName))).toEqual([
    ['C5', 'B5'],
    ['B6', 'B5'],
  ]);
  expect(routes.map((path) => crossingsOf(...position(), path).map(({ text }) => text.en))).toEqual(
    [[], ['B6 Fire: 2 stamina damage']],
  );
});

test.each([
  [45, /ZoC/],
  [23, /wall/],
  [0, /up to two cells/],
])('cell %i is out of reach for a reason that is named', (cell, reason) => {
  expect(routesTo(...position(), cell)).toEqual([]);
  expect(whyUnreachable(...position(), cell).en).toMatch(reason);
});

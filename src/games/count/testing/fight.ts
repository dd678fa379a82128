import { expect } from 'vitest';
import { Match } from '../../../engine/match/match';
import { startOf } from '../../../engine/match/start';
import { parseScenarios, runScenario } from '../../../engine/scenario';
import { game } from '../game';

const cards = {
  poke: { cost: 1, damage: '1' },
  smash: { cost: 1, damage: '99', range: 9 },
  gamble: { cost: 1, damage: '2D6', threshold: 6, status: 'poison' },
  sweep: { cost: 1, damage: '1D6', target: 'enemies' },
  exhaust: { cost: 25, damage: '1' },
  aid: { cost: 1, heal: '1D6' },
  raise: { cost: 1, revive: '3' },
  cure: { cost: 1, cure: true },
  walk: { cost: 1, move: 2 },
  charge: { cost: 1, move: 1, damage: '2' },
  flee: { cost: 1, exit: 'fled' },
  retreat: { cost: 1, exit: 'fled', target: 'allies' },
  yield: { cost: 1, exit: 'surrendered' },
  ...Object.fromEntries(
    ['poison', 'regeneration', 'slow', 'haste', 'guard', 'bind'].map((status) => [
      status,
      { cost: 1, status },
    ]),
  ),
};

const character = (side) => (name, actionValue, more) => ({
  ...{ name, side, actionValue, hp: 10, cards: Object.keys(cards), ...more },
});
export const hero = character('party');
export const enemy = character('enemy');

export const play = (card, on, more) => ({ do: { play: card, on }, ...more });
export const move = (to, more) => ({ do: { play: 'walk', to }, ...more });
export const pass = (more) => ({ do: 'pass', ...more });
export const gm = (action, more) => ({ do: { gm: action }, ...more });
export const tactics = (more) => ({ do: 'tactics', ...more });
export const leaves = (position) => ({ expect: position });
export const leavesEach = (characters) => leaves({ characters });

/** A match whose dice all show their highest face. `act` returns the English journal lines. */
export function startMatch(setup) {
  const match = new Match(game.rules, { state: startOf(game.rules, setup) });
  const stamp = { id: 1, time: 0 };
  function act(seat, action) {
    const input = { kind: 'action', seat, action };
    expect(match.refuse(input)).toBeUndefined();
    const { events } = match.play(input, stamp);
    while (match.question) {
      events.push(...match.play({ kind: 'answer', value: match.question.sides }, stamp).events);
    }
    return events.map((event) => game.describe(event).en);
  }
  return { state: match.state, act };
}

/** Runs steps as a scenario file does, among characters who hold every kind of card. */
export function expectFight(characters, steps, encounter = {}) {
  const position = { cards, characters, ...encounter };
  const [scenario] = parseScenarios({ game: 'count', title: 'test', position, steps });
  expect(runScenario(game, scenario).flatMap(({ failures }) => failures)).toEqual([]);
}

import { expect } from 'vitest';
import { Match } from '../../../engine/match/match';
import { parseScenarios, runScenario } from '../../../engine/scenario';
import { game } from '../game';

const IDLE = { deck: ['20 card'] };

/** Runs a scenario that is written in a test. Each player has a plain deck unless given one. */
export function play({ white, black, ...position }, ...steps) {
  const players = { white: { ...IDLE, ...white }, black: { ...IDLE, ...black } };
  const [scenario] = parseScenarios({
    game: 'weiss',
    title: 'test',
    position: { ...position, ...players },
    steps,
  });
  expect(runScenario(game, scenario).flatMap(({ failures }) => failures)).toEqual([]);
}

export const choose = (...options) => ({ choose: options });

/** A game with real cards. `input` takes an action, or the number of an option, and gives the events. */
export function paperGame(setup) {
  const match = new Match(game.rules, {
    state: game.rules.start({ paper: true, refresh: 'current', ...setup }),
  });
  function input(move) {
    const made = move.type
      ? { kind: 'action', seat: 'white', action: move }
      : { kind: 'answer', value: [move].flat() };
    expect(match.refuse(made)).toBeUndefined();
    return match.play(made, { id: 0, time: 0 }).events;
  }
  return Object.assign(match, { input });
}

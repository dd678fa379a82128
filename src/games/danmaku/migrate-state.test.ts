import { expect, test } from 'vitest';
import { playOut } from '../../bots/playout';
import { seededRandom } from '../../engine/random';
import { parseInput } from '../../engine/schemas';
import { revealsWereTrue } from '../../engine/secrets/deck';
import { newDealer } from '../../client/testing/phones';
import { game } from './game';
import { namesOf } from './rules/players';

/** Plays a match, and returns its dealer and a copy of the state after every move. */
function statesOf(setup, seed) {
  const players = { bot: game.bot, dealer: newDealer(`${seed}`), random: seededRandom(seed) };
  const states = [];
  playOut(game, setup, players, ({ state }) => states.push(JSON.stringify(state)));
  return { dealer: players.dealer, duels: states.map((state) => JSON.parse(state).current) };
}

const standingOf = ({ round, first, players }) => [
  round,
  first,
  ...Object.values(players).map((player) => [
    [player.name, player.life, player.accidents, player.spentSpells, player.cards.length],
    namesOf(
      player,
      player.removed.map(({ handle }) => handle),
    ),
  ]),
];

const setup = game.readEncounter({ roster: game.sample().roster.slice(1, 3) });
const saved = statesOf(setup, 1).duels.find(
  (duel) => duel.round === 2 && duel.phase.name === 'battle',
);

test('a duel carried on keeps life, spells and removed cards, and its decks pass the check', () => {
  const { dealer, duels } = statesOf(game.migrateState({ current: saved }, 1), 2);
  expect(Object.values(saved.players).flatMap(({ removed }) => removed)).not.toEqual([]);
  expect(standingOf(duels.find(({ mode }) => mode === 'duel'))).toEqual(standingOf(saved));
  for (const { deck } of Object.values(duels.at(-1).players)) {
    expect(revealsWereTrue(deck, dealer.secrets.openings[deck.seal])).toBe(true);
  }
});

test('a set-up cannot remove a card that the deck does not hold', () => {
  const carried = game.migrateState({ current: saved }, 1);
  carried.resume.players.sun.removed.push({ card: 19, forGood: false });
  expect(() => parseInput(game.rules.setupSchema, carried)).toThrow(/not in its deck/);
});

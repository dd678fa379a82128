import { expect, test } from 'vitest';
import { faceBehind, revealsWereTrue, secretShuffler } from '../../engine/secrets/deck';
import { forkState } from '../../client/fork-state';
import { botMove } from '../../client/testing/phones';
import { carriedTable, decksAt, playAlone, sampleTable } from '../../client/testing/samples';
import { game } from './game';

const SEATS = ['white', 'black'];
const table = sampleTable(game);
const states = [];
playAlone(table, Infinity, () => states.push(table.timeline.match.snapshot()?.state));
table.confirm();
const resting = states.filter((state) => state && !state.result);
const middle = resting[resting.length >> 1];
const kept = table.dealer.secrets.openings;
const { opened } = table.timeline.standing;

const forkTable = (state, secrets) =>
  carriedTable(game, forkState(game, { state, rules: 1, kept: {}, opened: {}, ...secrets }));

function unseenIn({ players: { white } }, openings) {
  return [...white.zones.hand, ...white.zones.stock, ...white.zones.deck].map(
    (card) => faceBehind(white.deck, card, openings[white.deck.seal], secretShuffler).code,
  );
}

test('once the decks are opened, any point goes on exactly as it stood', () => {
  for (const state of resting) {
    expect(game.rules.start(forkState(game, { state, rules: 1, kept: {}, opened }).setup)).toEqual(
      state,
    );
  }
  const next = forkTable(middle, { opened });
  expect(unseenIn(middle, next.dealer.secrets.openings)).toEqual(unseenIn(middle, kept));
});

test('a deck that is not opened keeps its cards but not their order, and passes the final check', () => {
  const next = forkTable(middle, { kept });
  const { openings } = next.dealer.secrets;
  const [before, after] = [unseenIn(middle, kept), unseenIn(next.timeline.match.state, openings)];
  expect(after).not.toEqual(before);
  expect(after.toSorted()).toEqual(before.toSorted());
  playAlone(next, 20);
  expect(decksAt(next).map((deck) => revealsWereTrue(deck, openings[deck.seal]))).toEqual([
    true,
    true,
  ]);
});

test('a list sealed before the deal is sealed anew', () => {
  const start = sampleTable(game);
  const { openings } = start.dealer.secrets;
  const next = forkTable(start.timeline.match.state, { kept: openings });
  expect(Object.keys(next.dealer.secrets.openings).filter((seal) => seal in openings)).toEqual([]);
  expect(botMove(next)).toBe(true);
});

test('a phone without the secrets goes on once the lists are loaded again', () => {
  const next = forkTable(middle, {});
  for (const seat of SEATS) {
    const list = kept[middle.players[seat].deck.seal].value;
    expect(next.act(seat, { type: 'reseal', seal: next.dealer.seal(seat, list) })).toBeUndefined();
  }
  playAlone(next, 20);
  expect(next.timeline.match.state.turn).toBeGreaterThan(middle.turn);
});

test('a set-up with a card in two zones is refused', () => {
  const state = structuredClone(middle);
  state.players.white.zones.hand.push(state.players.white.zones.deck[0]);
  expect(() => forkTable(state, {})).toThrow(/exactly one zone/);
});

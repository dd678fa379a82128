import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../lists';
import { Dealer } from './dealer';
import { listFits, liveHandles, makeDeck, redeal, revealsWereTrue, show, shuffle } from './deck';

const list = range(12).map((index) => ({ card: index % 5 }));
const sorted = (faces) => faces.map(({ card }) => card).sort();

function sealed(key, cards = list) {
  const dealer = new Dealer({ key, openings: {} });
  const seal = dealer.seal('a', cards);
  const opening = dealer.secrets.openings[seal];
  const face = (deck, handle) => dealer.sight([], { [seal]: opening }).face(deck, handle);
  return { seal, nonce: key, opening, face };
}

/** Shows two cards and shuffles five, of which one was shown. */
function playOn(deck, { face }) {
  const live = liveHandles(deck);
  for (const handle of [live[0], live[6]]) show(deck, handle, face(deck, handle));
  shuffle(deck, live.slice(4, 9));
}

function takenOver(key, cards) {
  const [lost, successor] = [sealed(`lost ${key}`), sealed(`next ${key}`, cards)];
  const deck = makeDeck({ owner: 'a', size: list.length, seal: lost.seal, nonce: lost.nonce });
  playOn(deck, lost);
  const faceUp = lost.face(deck, 0);
  redeal(deck, successor);
  return { deck, successor, faceUp };
}

test('a takeover keeps the cards that are face up, deals the others, and passes the check', async () => {
  await fc.assert(
    fc.property(fc.nat(), (key) => {
      const { deck, successor, faceUp } = takenOver(key);
      playOn(deck, successor);
      const third = sealed(`third ${key}`);
      for (const holder of [successor, third]) {
        if (holder === third) redeal(deck, third);
        const faces = liveHandles(deck).map((handle) => holder.face(deck, handle));
        expect(faces[0]).toEqual(faceUp);
        expect(sorted(faces)).toEqual(sorted(list));
        expect(revealsWereTrue(deck, holder.opening)).toBe(true);
      }
    }),
    { numRuns: 30 },
  );
});

test('a card swapped after a takeover fails the check', () => {
  const { deck, successor } = takenOver(1);
  show(deck, 1, { card: successor.face(deck, 1).card + 1 });
  expect(revealsWereTrue(deck, successor.opening)).toBe(false);
});

test('a list without a card that is face up does not fit, and fails the check', () => {
  const other = list.map(() => ({ card: 9 }));
  const { deck, successor } = takenOver(1, other);
  expect([list, other, list.slice(1)].map((one) => listFits(deck, one))).toEqual([
    true,
    false,
    false,
  ]);
  expect(revealsWereTrue(deck, successor.opening)).toBe(false);
});

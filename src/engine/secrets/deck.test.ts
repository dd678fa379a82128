import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../lists';
import { faceBehind, liveHandles, makeDeck, secretShuffler, shuffle } from './deck';

const SIZE = 10;
const opening = { salt: 'salt', value: range(SIZE).map((card) => ({ card })) };

test('a handle traces back to the card that dealing and shuffling, in order, put behind it', async () => {
  await fc.assert(
    fc.property(fc.array(fc.shuffledSubarray(range(SIZE)), { maxLength: 5 }), (picks) => {
      const deck = makeDeck({ owner: 'a', seal: 'seal', nonce: 'nonce', size: SIZE });
      const order = (number, length) => secretShuffler('salt', 'nonce', number, length);
      const faces = order(0, SIZE).map((place) => opening.value[place]);
      picks.forEach((pick, index) => {
        const taken = pick.map((place) => liveHandles(deck)[place]);
        shuffle(deck, taken);
        for (const place of order(index + 1, taken.length)) faces.push(faces[taken[place]]);
      });
      const traced = range(faces.length + 1).map((handle) =>
        faceBehind(deck, handle, opening, secretShuffler),
      );
      expect(traced).toEqual([...faces, undefined]);
    }),
    { numRuns: 30 },
  );
});

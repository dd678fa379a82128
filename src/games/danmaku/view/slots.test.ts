import { expect, test } from 'vitest';
import { slotsFor } from './slots';

test.each([
  ['a drawn card takes the place of the one played', [1, 3, 4, 5], [1, 2, 3, 4], [1, 5, 3, 4]],
  ['with the deck empty, the gap stays', [1, 3, 4], [1, 2, 3, 4], [1, undefined, 3, 4]],
  ['a returned card gets a new place', [2, 1, 3, 4, 5], [1, 5, 3, 4], [1, 5, 3, 4, 2]],
  ['past the limit, the last card fills the gap', [2, 1, 3, 4], [1, 5, 3, 4, 2], [1, 2, 3, 4]],
])('%s', (_, hand, before, slots) => {
  expect(slotsFor(hand, before, 4)).toEqual(slots);
});

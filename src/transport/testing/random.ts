import { seededRandom } from '../../engine/random';

const STEPS = 2 ** 30;

/** Numbers from 0 up to 1, the same for the same seed. */
export function seededShares(seed) {
  const random = seededRandom(seed);
  return () => random(STEPS) / STEPS;
}

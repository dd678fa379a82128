import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { itemAt } from './lists';
import { hashToNumber } from './secrets/hash';

/** Gives a whole number from 0 up to, but not including, the bound. */
export type Random = (bound: number) => number;

/** For bots and simulations. It is predictable, so a real table never deals from it. */
export function seededRandom(seed: string | number): Random {
  const generator = xoroshiro128plus(hashToNumber(String(seed)) | 0);
  return (bound) => uniformInt(generator, 0, bound - 1);
}

export const pick = <Item>(items: readonly Item[], random: Random): Item =>
  itemAt(items, random(items.length));

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random(left.length), 1));
}

import { sum } from '../lists';
import type { Deck, Handle } from './deck';
import { hashToNumber } from './hash';

/** 20 bits take three bytes in an entry. */
const DIGEST_COUNT = 2 ** 20;

const cache = new WeakMap<Deck, { seal: string; shuffleCount: number; digest: number }>();

/**
 * A short hash of all that decides which card lies behind each handle. Two branches of a log issue
 * the same handle numbers, so an entry carries this to name the deal that its author saw.
 */
export function getDealDigest(deck: Deck, handles: readonly Handle[] = []): number {
  const { seal, nonce, shuffles, takeover } = deck;
  let cached = cache.get(deck);
  if (cached?.seal !== seal || cached.shuffleCount !== shuffles.length) {
    const digest = hashToNumber(seal, nonce, shuffles, takeover ?? null);
    cached = { seal, shuffleCount: shuffles.length, digest };
    cache.set(deck, cached);
  }
  return (cached.digest + sum(handles)) % DIGEST_COUNT;
}

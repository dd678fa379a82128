import type { Game } from '../engine/game';
import { startOf } from '../engine/match/start';
import { Dealer, type Openings, type Secrets } from '../engine/secrets/dealer';
import { redeal } from '../engine/secrets/deck';
import type { Standing } from '../engine/timeline/standing';

/** A point of a battle, and the secrets that this phone has of it. */
export interface Point {
  state: unknown;
  /** The version of the rules that the state is of. */
  rules: number;
  kept: Openings;
  opened: Standing['opened'];
}

export interface ForkedState {
  setup: unknown;
  secrets: Secrets;
}

/**
 * What a new battle needs to go on from a point of another. The other may still be under way, so
 * a deck keeps its order only if the table has opened it.
 */
export function forkState(game: Game, { state, rules, kept, opened }: Point): ForkedState {
  const dealer = new Dealer({ key: crypto.randomUUID(), openings: {} });
  const { secrets } = dealer;
  const setup = game.migrateState(structuredClone(state), rules, (deck) => {
    const { owner, seal, nonce } = deck;
    const [open, own] = [opened[seal], kept[seal]];
    if (open) secrets.openings[seal] = { ...open, seat: owner };
    else if (own) redeal(deck, { seal: dealer.seal(owner, own.value), nonce });
  });

  // A seat's secrets go to whoever takes it, so none is brought that the set-up does not name.
  const named = new Set(game.rules.listCommitments?.(startOf(game.rules, setup)));
  for (const [seal, opening] of Object.entries(kept)) {
    if (named.has(seal)) secrets.openings[seal] = opening;
  }
  return { setup, secrets };
}

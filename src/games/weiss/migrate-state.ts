import * as v from 'valibot';
import { parseInput } from '../../engine/schemas';
import type { Deck } from '../../engine/secrets/deck';
import { type Setup, setupSchema } from './rules/actions';
import { countsOf } from './rules/counts';
import { anyPlayerSchema } from './rules/resume';
import { newPlayer } from './rules/state';
import { SEATS } from './rules/vocabulary';

/** What is read here. Version 2 added only optional fields, so it fits either version. */
const sourceSchema = v.looseObject({
  paper: v.boolean(),
  players: v.object({ white: anyPlayerSchema, black: anyPlayerSchema }),
});

export function migrateState(kept: unknown, _version: number, renew: (deck: Deck) => void): Setup {
  const state = parseInput(sourceSchema, kept);
  const { paper, refresh, players } = state;
  if (paper) {
    const [white, black] = SEATS.map((seat) => ({ counts: countsOf(players[seat]) }));
    return parseInput(setupSchema, { paper, refresh, white, black });
  }

  const isDealt = state.phase !== 'decks';
  const [white, black] = SEATS.map((seat) => {
    const player = players[seat];
    if (player.seal === undefined) return undefined;
    const deck = isDealt ? player.deck : { ...newPlayer(seat).deck, seal: player.seal };
    renew(deck);
    player.seal = deck.seal;
    return { deck: deck.seal };
  });
  return parseInput(setupSchema, {
    paper,
    refresh,
    ...(isDealt ? { resume: state } : { white, black }),
  });
}

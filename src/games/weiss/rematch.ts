import type { RematchRules } from '../../engine/rematch';
import { seatNames } from './i18n/terms';
import type { Weiss } from './rules/types';
import { isSeat } from './rules/vocabulary';

/** The same decks, shuffled anew. */
export const rematch: RematchRules<Weiss> = {
  getSideName: (side) => (isSeat(side) ? seatNames[side] : side),
  createSetup: ({ setup: { paper, refresh } }) => ({ paper, refresh }),

  createEntry({ state, sight }, _state, seat, seal) {
    const deck = isSeat(seat) ? sight.opening(state.players[seat].seal ?? '') : undefined;
    return deck && { type: 'deck', seal: seal(seat, deck.value) };
  },
};

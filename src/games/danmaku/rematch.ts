import type { RematchRules } from '../../engine/rematch';
import { sameData } from '../../engine/secrets/hash';
import { terms } from './i18n/terms';
import { entryOf } from './rules/lobby';
import { MAX_ROSTER } from './rules/setup';
import { isSide, SIDES } from './rules/sides';
import type { Danmaku } from './rules/types';

/** The same characters, who head the roster in the order of the sides. */
export const rematch: RematchRules<Danmaku> = {
  getSideName: (side) => (isSide(side) ? terms.sides[side] : side),

  createSetup({ setup, state: { current } }) {
    if (setup.mode === 'paper') return { mode: 'paper' };
    const played =
      current.mode === 'duel' ? SIDES.map((side) => current.players[side].character) : [];
    const others = setup.roster.filter((one) => !played.some((known) => sameData(known, one)));
    return {
      mode: 'duel',
      options: setup.options,
      roster: [...played, ...others].slice(0, MAX_ROSTER),
    };
  },

  createEntry: (finished, { current }, seat, seal) =>
    finished.state.current.mode === 'duel' && current.mode === 'lobby' && isSide(seat)
      ? entryOf(current, seat, SIDES.indexOf(seat), seal)
      : undefined,
};

import type { Seat, SeatId } from '../../../engine/ruleset';
import { terms } from '../i18n/terms';
import { getDisplayName } from './names';
import type { Combatant, State } from './state';

export const GM = 'gm';
const DRIVER = 'driver';

export const partyOf = (state: Pick<State, 'combatants'>): Combatant[] =>
  state.combatants.filter(({ side }) => side === 'party');

/** Heroes' seats go by their order in the party, so players keep them into the next encounter. */
const heroSeat = (order: number): SeatId => `h${order}`;

export const seatOf = (state: State, combatant: Combatant): SeatId =>
  combatant.side === 'enemy' ? GM : heroSeat(partyOf(state).indexOf(combatant));

/** A hero without a player falls to the driver, and without a driver to the GM. */
export const seatsOf = (state: State): Seat[] => [
  { id: GM, name: terms.gm, side: 'enemy', referee: true, secret: true },
  { id: DRIVER, name: terms.driver, side: 'party', fallback: GM, open: true },
  ...partyOf(state).map((hero, order) => ({
    id: heroSeat(order),
    name: getDisplayName(state, hero),
    side: 'party',
    fallback: DRIVER,
  })),
];

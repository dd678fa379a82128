import { range } from '../../../engine/lists';
import type { Seat, SeatId } from '../../../engine/ruleset';
import { terms } from '../i18n/terms';
import { otherTeam, type Side, type State, TEAMS } from './state';

export const GK = 'gk';

/** The seat that enlists and deploys a team, and plays for every teammate who is missing. */
export const captainOf = (side: Side): SeatId => (side === 'neutral' ? GK : side);

export const sideOfSeat = (seat: SeatId): Side =>
  TEAMS.find((team) => seat.startsWith(team)) ?? 'neutral';

export const seatsOfSide = (state: State, side: Side): SeatId[] =>
  side === 'neutral'
    ? [GK]
    : range(state.players).map((index) => (index === 0 ? side : `${side}${index + 1}`));

/** Who approves a side's rates and rules on its special effects. */
export const judgeOf = (state: State, side: Side): SeatId =>
  state.keeper || side === 'neutral' ? GK : captainOf(otherTeam(side));

export function seatsOf(state: State): Seat[] {
  const teams = TEAMS.flatMap((side) =>
    seatsOfSide(state, side).map((id, index): Seat =>
      index === 0
        ? { id, side, name: terms.sides[side], secret: true }
        : { id, side, name: terms.teammate(side, index + 1), fallback: side, teammateOf: side },
    ),
  );
  const keeper = { id: GK, side: 'neutral', name: terms.gk, referee: true };
  return state.keeper ? [keeper, ...teams] : teams;
}

import { type Moment, type Side, SIDES, type State } from './state';

/** The turn of a side's next phase. What is cast on deploying counts as cast in its first. */
export function nextTurnOf({ turn, phase }: State, side: Side): number {
  if (turn === 0) return 2;
  return SIDES.indexOf(side) > SIDES.indexOf(phase) ? turn : turn + 1;
}

/** A duration of n turns ends just before the side's nth phase from now. */
export const momentAfter = (state: State, side: Side, turns: number): Moment => ({
  side,
  turn: nextTurnOf(state, side) + turns - 1,
});

export const turnsUntil = (state: State, { side, turn }: Moment): number =>
  turn - nextTurnOf(state, side) + 1;

export const isDue = (state: State, { side, turn }: Moment): boolean =>
  side === state.phase && turn <= state.turn;

/** The moment, unless the battle is over by then. */
export const withinBattle = (state: State, moment: Moment): Moment | undefined =>
  moment.turn <= state.turns ? moment : undefined;

/** The first team's first phase, in which it leaves its enemies alone. */
export const isTruce = ({ turn, phase }: State, side: Side): boolean =>
  turn === 1 && phase === 'red' && side === 'red';

/** The position as a ruling sees it, which the truce does not bind. */
export const withoutTruce = (state: State): State => ({ ...state, turn: 0 });

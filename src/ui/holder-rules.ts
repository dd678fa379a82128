// Who holds a phone that is passed round, and whose move an undo on it takes back.
import type { Seat } from '../engine/ruleset';

type Side = Seat['side'];

export interface HolderState {
  /** The side whose input the screen waits for. */
  askedSide?: Side;
  /** The only side whose secrets may be rendered. Undefined if anyone could have the phone. */
  holderSide?: Side;
}

export type HolderEvent =
  /** The screen now waits for `side`, or for nobody. */
  | { type: 'ask'; side: Side | undefined }
  /** A player confirmed on a privacy screen that `side` has the phone. */
  | { type: 'claim'; side: Side }
  /** Another side was asked something outside the game's rules, such as consent to an undo. */
  | { type: 'release' };

/** A claim lasts until another side is asked anything, and only a new claim restores it. */
export function reduceHolderState(state: HolderState, event: HolderEvent): HolderState {
  switch (event.type) {
    case 'ask':
      return event.side === state.askedSide ? state : { askedSide: event.side };
    case 'claim':
      return { ...state, holderSide: event.side };
    case 'release':
      return { askedSide: state.askedSide };
  }
}

export interface UndoPlan {
  /** The seat that undoes, and that the journal names. */
  seat: Seat;
  /** Whether `seat` is on another side than the one that is asked, and so has to agree first. */
  needsConsent: boolean;
}

/** A side takes back its own moves. A referee who holds the phone takes back anyone's. */
export function planUndo(lastMover: Seat, asked: Seat | undefined, holderSide?: Side): UndoPlan {
  if (asked?.referee) {
    return { seat: asked.side === holderSide ? asked : lastMover, needsConsent: false };
  }
  return { seat: lastMover, needsConsent: asked !== undefined && asked.side !== lastMover.side };
}

import { type Accessor, createContext, createMemo, createSignal, useContext } from 'solid-js';
import type { Seat, SeatId } from '../engine/ruleset';
import type { Battle } from './game-view';
import { type HolderEvent, type HolderState, planUndo, reduceHolderState } from './holder-rules';

/** The rules of `holder-rules.ts` for one battle screen. Nothing is stored: a reload has no holder. */
export interface PhoneHolder {
  battle: Battle;
  askedSeat: Accessor<Seat | undefined>;
  /** Whether the secrets of `side` may be rendered. Always true if the phone is not shared. */
  mayShow: (side: Seat['side']) => boolean;
  claim: (side: Seat['side']) => void;
  /** Call it when the screen asks another side anything that is not a question of the rules. */
  release: () => void;
  /** Undoes the last move, or sets `consentSeat` if that move is another side's. */
  requestUndo: () => void;
  consentSeat: Accessor<Seat | undefined>;
  closeConsent: () => void;
}

interface PhoneHolderOptions {
  /** Whether the phone is passed round between sides. */
  isShared: Accessor<boolean>;
  /** The seat whose input the screen waits for. */
  askedSeatId: Accessor<SeatId | undefined>;
}

export function createPhoneHolder(battle: Battle, options: PhoneHolderOptions): PhoneHolder {
  const findOwnSeat = (seatId: SeatId | undefined): Seat | undefined =>
    battle.seats().find(({ id }) => id === seatId && battle.mySeats().includes(id));
  const askedSeat = createMemo(() => findOwnSeat(options.askedSeatId()));
  // Derived, not set by an effect, so that no render sees a new question with the old holder.
  const [state, setState] = createSignal<HolderState>((previous = {}) =>
    reduceHolderState(previous, { type: 'ask', side: askedSeat()?.side }),
  );
  const dispatch = (event: HolderEvent): void =>
    void setState((previous) => reduceHolderState(previous, event));
  const release = (): void => dispatch({ type: 'release' });
  const [consentSeat, setConsentSeat] = createSignal<Seat>();

  function requestUndo(): void {
    const lastMover = options.isShared() ? findOwnSeat(battle.getUndoneSeats()[0]) : undefined;
    const plan = lastMover && planUndo(lastMover, askedSeat(), state().holderSide);
    if (plan?.needsConsent) {
      release();
      setConsentSeat(plan.seat);
    } else battle.undo(plan?.seat.id);
  }

  return {
    ...{ battle, askedSeat, release, requestUndo, consentSeat },
    mayShow: (side) => !options.isShared() || state().holderSide === side,
    claim: (side) => dispatch({ type: 'claim', side }),
    closeConsent: () => setConsentSeat(undefined),
  };
}

export const PhoneHolderContext = createContext<PhoneHolder | null>(null);

/** Null outside a `PhoneHolderProvider`. */
export const usePhoneHolder = (): PhoneHolder | null => useContext(PhoneHolderContext);

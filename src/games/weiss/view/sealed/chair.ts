// Where this phone sits at a game with sealed hands: what it may see, and what it has picked up.
import { type Accessor, createEffect, createMemo, createSignal, type Setter } from 'solid-js';
import * as v from 'valibot';
import type { Battle } from '../../../../ui/game-view';
import { createPhoneHolder, type PhoneHolder } from '../../../../ui/phone-holder';
import { createStored } from '../../../../ui/stored';
import type { ChoiceQuestion } from '../../../../engine/match/question';
import type { Sight } from '../../../../engine/secrets/dealer';
import type { Action } from '../../rules/actions';
import { type Card, cardSchema } from '../../rules/cards';
import { holderOf } from '../../rules/phases';
import { type Effect, faceOf, type Phase, type Ref, type State } from '../../rules/state';
import type { Prompt, Weiss } from '../../rules/types';
import { isSeat, type Seat, type Zone } from '../../rules/vocabulary';

export const [habits, setHabits] = createStored('weiss', { curtain: true });

export type Peek = { card: Ref } | { seat: Seat; zone: Zone } | { odds: Seat } | 'steps';

export interface Chair {
  battle: Battle<Weiss>;
  state: State;
  /** The seat at the bottom of the board. */
  me: Accessor<Seat>;
  isSeated: Accessor<boolean>;
  phoneHolder: PhoneHolder;
  /** The seat that is asked, if its hand is hidden until it claims the phone. */
  concealedSeat: Accessor<Seat | undefined>;
  /** `concealedSeat`, if it needs its hand to play on. */
  privacyScreenSeat: Accessor<Seat | undefined>;
  sight: Accessor<Sight>;
  faceOf(ref: Ref): Card | undefined;
  /** The choice that this phone has to make now. */
  question: Accessor<ChoiceQuestion<Prompt> | undefined>;
  /** What the game is waiting for this phone to do, if no question is open. */
  task: Accessor<Phase | 'hold' | 'open' | undefined>;
  /** The ability that this phone is running by hand. */
  open: Accessor<Effect | undefined>;
  /** The cards picked up: one to play or move, or several to give as an answer. */
  held: Accessor<Ref[]>;
  setHeld: Setter<Ref[]>;
  peek: Accessor<Peek | undefined>;
  setPeek: Setter<Peek | undefined>;
  act(action: Action): boolean;
}

/** For the parts of the board that show one player. */
export interface SideProps {
  chair: Chair;
  seat: Seat;
}

export function createChair(battle: Battle<Weiss>): Chair {
  const { state } = battle;
  const seats = (): Seat[] => battle.mySeats().filter(isSeat);
  const mover = createMemo(() => seats().find((seat) => battle.waitingFor().includes(seat)));
  const isShared = (): boolean => seats().length > 1 && battle.isAlone();
  const phoneHolder = createPhoneHolder(battle, { isShared, askedSeatId: mover });
  const [held, setHeld] = createSignal<Ref[]>([]);
  const [peek, setPeek] = createSignal<Peek>();

  const choice = createMemo(() => {
    const open = battle.question();
    return open?.kind === 'choice' && mover() ? open : undefined;
  });
  const hidesHands = (): boolean => isShared() && habits.curtain;
  const mayShow = (seat: Seat): boolean => !hidesHands() || phoneHolder.mayShow(seat);
  const me = createMemo<Seat>((before) => {
    // The board does not turn for a question that is answered with the phone on the table.
    if (before && hidesHands() && state.phase !== 'decks') return seats().find(mayShow) ?? before;
    return mover() ?? seats().find((seat) => seat === before) ?? seats()[0] ?? 'white';
  });

  /** A question about cards that are all face up can be answered with the phone on the table. */
  const needsHand = (): boolean => {
    const prompt = choice()?.prompt;
    if (!prompt) return !battle.question() && state.turn + Number(state.phase === 'mulligan') > 0;
    return 'cards' in prompt && !!prompt.cards?.some((ref) => !faceOf(state, ref));
  };
  const concealedSeat = createMemo(() =>
    seats().find((seat) => seat === mover() && !mayShow(seat)),
  );
  const privacyScreenSeat = createMemo(() => (needsHand() ? concealedSeat() : undefined));
  const sight = createMemo(() => battle.sight([me()].filter(mayShow)));
  const task = createMemo(() => {
    if (mover() !== me() || battle.question() || privacyScreenSeat()) return undefined;
    if (state.open) return 'open';
    return holderOf(state) ? 'hold' : state.phase;
  });
  createEffect(
    () => [task(), choice(), me()],
    () => void setHeld([]),
  );
  // A sheet does not stay open for the next holder.
  createEffect(concealedSeat, (seat) => {
    if (seat) setPeek(undefined);
  });

  return {
    ...{ battle, state, me, sight, task, held, setHeld, peek, setPeek },
    isSeated: () => seats().length > 0,
    ...{ phoneHolder, concealedSeat, privacyScreenSeat },
    faceOf({ seat, card }) {
      const face = sight().face(battle.plain().players[seat].deck, card);
      // Once the decks are open, a face may come from a list that nothing has checked.
      return !state.result || v.is(cardSchema, face) ? face : undefined;
    },
    question: () => (privacyScreenSeat() ? undefined : choice()),
    open: () => (task() === 'open' ? state.open : undefined),
    act(action) {
      const isDone = battle.act(me(), action);
      if (isDone) setHeld([]);
      return isDone;
    },
  };
}

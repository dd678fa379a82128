import type * as v from 'valibot';
import type { EntryId } from './log/log';
import type { Procedure } from './match/question';
import type { TaggedSchema } from './packing';
import type { Sight } from './secrets/dealer';
import type { Deck } from './secrets/deck';
import type { Seal } from './secrets/seal';
import type { Name, Text } from './text';

export type SeatId = string;

export interface Seat {
  id: SeatId;
  name: Name;
  side: string;
  /** Its holder's word alone settles an undo or a correction. */
  referee?: boolean;
  /** While this seat is empty, whoever plays that one plays this one too. */
  fallback?: SeatId;
  /** Anyone may take it from its holder without asking. */
  open?: boolean;
  /** Its holder's phone keeps secrets that the game needs. */
  secret?: boolean;
  /** That seat's holder decides who sits here, and shares that seat's secrets with them. */
  teammateOf?: SeatId;
}

/** The types of one game. All are plain JSON data; only the state is ever mutated. */
export interface GameTypes {
  setup: unknown;
  state: unknown;
  action: { type: string };
  event: { type: string };
  /** What a player is asked to choose about. */
  prompt: unknown;
}

/** The entry being played, and its table time in milliseconds. */
export interface Stamp {
  id: EntryId;
  time: number;
}

/** What a rule procedure works on. */
export interface Scene<G extends GameTypes> {
  readonly state: G['state'];
  readonly stamp: Stamp;
  /** How many dice are in effect. */
  readonly diceRolled: number;
  emit(event: G['event']): void;
  /** Somebody has learned something, so undoing this takes consent. Dealers' answers imply it. */
  markShown(): void;
}

/**
 * - `turn`: void unless the game still stands where its author saw it.
 * - `free`: fits whenever no question is open and `refuse` allows it.
 * - `interrupt`: fits even while a question is open, which stays open.
 */
export type Timing = 'turn' | 'free' | 'interrupt';

export interface Outcome {
  /** The winning side; none in a draw. */
  winner?: string;
}

/** A game's rules: pure, and the same on every phone. */
export interface Ruleset<G extends GameTypes = GameTypes> {
  /** Raise it whenever a stored log would replay differently. */
  readonly version: number;
  readonly setupSchema: v.GenericSchema<unknown, G['setup']>;
  /** The order of its options and of their fields is part of the saved format. */
  readonly actionSchema: TaggedSchema<G['action']>;

  start(setup: G['setup']): G['state'];
  seats(state: G['state']): Seat[];
  /** The seats that the game waits on while no question is open. */
  waitingFor(state: G['state']): SeatId[];
  /** The moves that carry the game on: no corrections, no conceding. */
  legalActions(state: G['state'], seat: SeatId, sight: Sight): G['action'][];
  timing(action: G['action']): Timing;
  /** Why this seat may not do this now, if it may not. Changes nothing. */
  refuse(state: G['state'], seat: SeatId, action: G['action']): Text | undefined;
  /** Carries out an action that was not refused. Copy what it keeps of the action, to mutate it. */
  play(scene: Scene<G>, seat: SeatId, action: G['action']): Procedure<G>;
  outcome(state: G['state']): Outcome | undefined;

  /** For an action that the referee, or else the other side, must agree to: what it would do. */
  consentFor?(state: G['state'], action: G['action']): Text | undefined;
  /** Every seal that the state names, for a game with secrets. */
  listCommitments?(state: G['state']): Seal[];
  /** The sealed decks, which are opened and checked once the result is confirmed. */
  decks?(state: G['state']): Deck[];
  /** The action that deals a seat's unseen cards anew, from its list under this new seal. */
  createResealAction?(seal: Seal): G['action'];
}

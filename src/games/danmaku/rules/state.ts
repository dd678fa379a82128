import type { Deck, Handle } from '../../../engine/secrets/deck';
import type { Seal } from '../../../engine/secrets/seal';
import type { Name } from '../../../engine/text';
import type { Character } from './cards';
import type { Field, Tap } from './field';
import type { Order } from './order';
import type { DuelSetup, Options } from './setup';
import type { Both, Side } from './sides';

export const STARTING_LIFE = 20;
export const MAX_LIFE = 99;
export const HAND_LIMIT = 4;
export const DECK_FLOOR = 10;
export const MAX_ROUNDS = 30;
export const COUNTDOWN_MS = 3000;

export interface Result {
  winner?: Side;
  reason: 'life' | 'accidents' | 'conceded' | 'agreed' | 'rounds';
}

export interface Vitals {
  name: Name;
  life: number;
  accidents: number;
}

/** What a duel on the phones and one with paper cards have in common. */
export interface Contest<Contestant extends Vitals = Vitals> {
  round: number;
  first: Side;
  players: Both<Contestant>;
  result?: Result;
}

/** A sealed deck lists its cards by their place in the character's public list. */
export interface Face {
  card: number;
}

export interface Player extends Vitals {
  character: Character;
  deck: Deck<Face>;
  /** Every card that is not removed, wherever it lies. */
  cards: Handle[];
  removed: { handle: Handle; forGood: boolean }[];
  spentSpells: number[];
  thisRound: { abilityUsed: boolean; handLimit: number; boost: number; guard: number };
}

/** The steps in which the players take turns to resolve effects, as a round meets them. */
export type EffectStep = 'before' | 'early' | 'bang' | 'late' | 'after';

/** The phases that wait for a word from each player, in any order. */
export const GATES = ['ready', 'paused', 'ended', 'check', 'damage'] as const;

export interface Gate {
  name: (typeof GATES)[number];
  /** When paused, yes is to end the battle; when it has ended, yes is to have it checked. */
  said: Partial<Both<boolean>>;
  /** The table time of the latest word. */
  time: number;
  /** How the players stood before the check or the damage. */
  before: Both<Vitals>;
}

export interface Battle {
  name: 'battle';
  startsAt: number;
  /** The field at the countdown. The duel's field is this with the taps played onto it. */
  opening: Field;
  /** By table time, then id. */
  taps: Tap[];
}

export interface Restart {
  name: 'restart';
  /** Null from a player who has no card to play. The card is null until it is unveiled. */
  pledges: Partial<Both<{ area: number; seal: Seal; card: Handle | null } | null>>;
  time: number;
}

export interface Effects {
  name: 'effects';
  step: EffectStep;
  order: Order;
}

export type Phase = { name: 'floor' } | Effects | Gate | Battle | Restart;

export interface Duel extends Contest<Player> {
  mode: 'duel';
  options: Options;
  field: Field;
  phase: Phase;
}

export interface Lobby extends Omit<DuelSetup, 'mode'> {
  mode: 'lobby';
  entered: Partial<Both<{ character: number; seal: Seal }>>;
  result?: Result;
}

export type PaperStep = 'start' | 'battle' | 'check' | 'damage' | EffectStep;

export interface Paper extends Contest<Vitals & { deck: number }> {
  mode: 'paper';
  step: PaperStep;
  order: Order;
}

export interface State {
  current: Lobby | Duel | Paper;
}

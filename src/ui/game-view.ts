import type { Accessor, Component } from 'solid-js';
import type { Question } from '../engine/match/question';
import type { GameTypes, Seat, SeatId } from '../engine/ruleset';
import type { Sealer, Sight } from '../engine/secrets/dealer';
import type { Name, Text } from '../engine/text';

export interface RematchControl {
  /** `checking` until every deck is opened, and `started` once any phone has begun the rematch. */
  state: Accessor<'unavailable' | 'checking' | 'ready' | 'started'>;
  /** The running score, in a series. */
  score: Accessor<Text | undefined>;
  /** Starts the rematch, or joins it. */
  run(): void;
}

/** A battle as a game's screens see it. All of it is reactive. */
export interface Battle<G extends GameTypes = GameTypes> {
  /** A read-only store, so a screen updates only what changed. */
  readonly state: G['state'];
  /** The state without its store, for the rules to read at full speed. It follows every change. */
  plain: Accessor<G['state']>;
  /** The open question. The shell handles all but choices. */
  question: Accessor<Question<G['prompt']> | undefined>;
  waitingFor: Accessor<SeatId[]>;
  seats: Accessor<Seat[]>;
  /** The seats that this phone plays. A table display plays none. */
  mySeats: Accessor<SeatId[]>;
  /** What these seats, of this phone's own, may see. By default, all of them. */
  sight(seats?: readonly SeatId[]): Sight;
  /** Who plays a seat, if anyone does. */
  playerName(seat: SeatId): Name | undefined;
  isReachable: (seat: SeatId) => boolean;
  /** Whether the seat's phone is in reach and has this battle on screen. */
  isPresent: (seat: SeatId) => boolean;
  /** Whether no other phone has a seat, so that this one may be passed round. */
  isAlone: Accessor<boolean>;
  isDisplay: Accessor<boolean>;
  /** On a phone that is passed round, `seat` is the one that holds it, here and in `undo`. */
  canUndo: (seat?: SeatId) => boolean;
  /** The seats whose players' moves `undo(seat)` would take back. */
  getUndoneSeats: (seat?: SeatId) => SeatId[];
  canRedo: Accessor<boolean>;
  /** Whether this phone has a sealed deck and has yet to confirm the result. */
  canConfirm: Accessor<boolean>;
  /** Absent in a replay and in the lab. */
  rematch?: RematchControl;

  /** Table time, in milliseconds. Not reactive. */
  now(): number;
  seal: Sealer;
  /** Calls back with each new move's events once `state` shows it, until the caller goes. */
  onEvents: (listener: (events: G['event'][]) => void) => void;

  // Each command tells the player why it was refused, and returns whether it went through.
  act(seat: SeatId, action: G['action'], options?: { automatic?: boolean }): boolean;
  answer(options: number[], flags?: { automatic?: boolean }): boolean;
  undo(seat?: SeatId): boolean;
  redo(): boolean;
  confirm(): boolean;
}

export interface NewBattleProps<G extends GameTypes> {
  seal: Sealer;
  /** Begins the battle, with this phone in these seats. */
  begin: (setup: G['setup'], seats: SeatId[]) => void;
  /** Has a practice game use what is chosen on this screen, in place of the game's sample. The lab has none. */
  practiseWith?: (setup: () => G['setup']) => void;
}

export type PracticeProps<G extends GameTypes> = Required<Omit<NewBattleProps<G>, 'begin'>>;

export interface BattleProps<G extends GameTypes> {
  battle: Battle<G>;
}

/** What `src/games/<game>/view/index.tsx` exports as `view`. */
export interface GameView<G extends GameTypes = GameTypes> {
  NewBattle: Component<NewBattleProps<G>>;
  /** A choice that only a practice game has, shown on the practice card. */
  Practice?: Component<PracticeProps<G>>;
  /** Renders a `Board` and a `Dock`; the shell sets the bar and the status line around them. */
  Battle: Component<BattleProps<G>>;
  /** The game's own part of the battle menu. */
  Menu?: Component<BattleProps<G> & { close: () => void }>;
  /** Each player's hand, as far as `sight()` shows it, beneath the board of a replay. */
  Hands?: Component<BattleProps<G>>;
  /** What the board calls a seat, where that is not the seat's own name. */
  nameOnBoard?(state: G['state'], seat: SeatId): Name | undefined;
  /** Whether play is in real time just now, so that it is nobody's turn. */
  isRace?(state: G['state']): boolean;
  /** One screen of rules. */
  howToPlay: { heading: Text; text: Text }[];
}

import type { Procedure } from '../../../engine/match/question';
import type { Scene } from '../../../engine/ruleset';
import type { Name, Text } from '../../../engine/text';
import type { Action, Count, Setup } from './actions';
import type { Card } from './cards';
import type { Cost } from './script';
import type { Effect, Ref, Result, State } from './state';
import type { AttackKind, Icon, Place, Pose, RefreshRule, Seat, Zone } from './vocabulary';

/** Why a card is turned over. */
export type Purpose = 'damage' | 'trigger' | 'penalty' | 'brainstorm' | 'move';

/** The events of one player. `cards` holds only faces that everyone may know. */
type Deed =
  | { type: 'ready' | 'resealed' | 'first' | 'close' | 'conceded' }
  | { type: 'turn'; turn: number }
  | { type: 'mulligan' | 'draw' | 'look' | 'paid'; count: number }
  | { type: 'move'; from: Zone; to: Place; count: number; cards: Card[] }
  | { type: 'play' | 'misplay' | 'encore' | 'shift'; card: Card }
  | { type: 'show' | 'brainstorm' | 'cancel' | 'hit'; cards: Card[] }
  | { type: 'shuffle'; zone: Zone }
  | { type: 'refresh'; rule: RefreshRule; count: number; without: number }
  | { type: 'levelUp'; card: Card; level: number }
  | { type: 'damage'; amount: number }
  | { type: 'flip' | 'penalty'; card: Card }
  | { type: 'trigger'; card: Card; icons: string[] }
  | { type: 'icon'; icon: string }
  | { type: 'attack'; card: Card; kind: AttackKind }
  | { type: 'battle'; powers: [number, number] }
  | { type: 'pose'; card: Card; pose: Pose }
  | { type: 'boost'; card: Card; power?: number; soul?: number; level?: number; gains?: Name }
  | { type: 'ability' | 'open' | 'queued'; name?: Name; text?: Name }
  | { type: 'hold'; on: boolean }
  | { type: 'recount'; count: Count; value: number };

export type Event = (Deed & { seat: Seat }) | { type: 'end'; result: Result };

/** Each kind says what its options are, in order. */
export type Prompt =
  | { kind: 'cards'; cards: Ref[]; ask: Text; effect?: Effect }
  | { kind: 'position'; positions: number[]; card: Ref }
  | { kind: 'options'; options: Text[]; ask: Text; effect?: Effect; cards?: Ref[] }
  /** No, or yes. */
  | { kind: 'may'; effect?: Effect; cost?: Cost; icon?: Icon; cards?: Ref[] }
  | { kind: 'waiting'; effects: Effect[] }
  /** Paper: not a climax, or a climax; for a trigger check, `PAPER_TRIGGERS`. */
  | { kind: 'flip'; purpose: Purpose; from: Zone; nth: number; of: number };

export interface Weiss {
  setup: Setup;
  state: State;
  action: Action;
  event: Event;
  prompt: Prompt;
}

export type Table = Scene<Weiss>;
export type Rule<Result = void> = Procedure<Weiss, Result>;

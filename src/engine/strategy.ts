import type { BotTools } from './game';
import type { Random } from './random';
import type { GameTypes, SeatId } from './ruleset';
import type { Sight } from './secrets/dealer';
import type { Deck } from './secrets/deck';
import type { Name } from './text';
import type { Level } from './levels';

/** What one game tells the search and the simulator, beyond its rules and its quick policy. */
export interface Strategy<G extends GameTypes> {
  /** The rounds or turns begun so far. */
  length(state: G['state']): number;
  /** How much of its HP, or of what stands for it, a side has left: from 0 to 1. */
  health(state: G['state'], side: string): number;
  /** The deck, team or character that a side has brought. */
  entrant?(state: G['state'], side: string): Name | undefined;

  /** How far a side is ahead, as the logarithm of its odds of winning. */
  lead(state: G['state'], side: string): number;
  /** Whether a playout from `start` has looked far enough ahead. */
  isFarEnough(state: G['state'], start: G['state']): boolean;
  /** The playouts for one decision at the best level. */
  readonly playouts: number;
  /** The moves worth trying beside the quick policy's, likeliest first. By default, all legal ones. */
  candidates?(state: G['state'], seat: SeatId, tools: BotTools): G['action'][];
  /** In a copy of the state, puts values in place of seals: what the sight shows, or else a guess. */
  imagine?(state: G['state'], sight: Sight, random: Random): void;
  /** What another seat's deck may hold, going by public knowledge. */
  guessDeck?(state: G['state'], deck: Deck): readonly unknown[];

  /**
   * For play in real time: the table time at which to make a move that was seen at `now`. Infinity
   * waits for the other side.
   */
  moveAt?(state: G['state'], action: G['action'], now: number, level: Level): number | undefined;
}

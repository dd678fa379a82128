export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export interface Effort {
  /** The most playouts for one decision. With none, the quick policy decides. */
  playouts: number;
  /** How often, in percent, it makes any plausible move in place of its best. */
  slips: number;
}

export const getEffort = (level: Level, bestPlayouts: number): Effort =>
  ({
    easy: { playouts: 0, slips: 50 },
    normal: { playouts: 0, slips: 0 },
    hard: { playouts: bestPlayouts, slips: 0 },
  })[level];

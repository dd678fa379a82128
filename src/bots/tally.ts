import { range, sum } from '../engine/lists';

/** How one simulated game ended. */
export interface Ending {
  /** None in a draw. */
  winner: string | undefined;
  /** In rounds or turns. */
  length: number;
  /** By side: its share of HP left, and what it brought. */
  sides: Record<string, { health: number; entrant?: string }>;
}

export interface Score {
  games: number;
  wins: number;
  draws: number;
}

export interface Tally {
  games: number;
  wins: Record<string, number>;
  draws: number;
  /** Games that crashed, had no legal move or never ended. */
  stuck: number;
  firstFault?: string;
  /** How many games ended in each round or turn. */
  lengths: Record<number, number>;
  /** By side: how many games it ended with no HP, with up to a tenth, up to two tenths, and so on. */
  health: Record<string, number[]>;
  /** By deck, team or character. */
  entrants: Record<string, Score>;
}

const TENTHS = 10;

export const createScore = (): Score => ({ games: 0, wins: 0, draws: 0 });

export const createTally = (sides: readonly string[]): Tally => ({
  ...{ games: 0, draws: 0, stuck: 0, lengths: {}, entrants: {} },
  wins: Object.fromEntries(sides.map((side) => [side, 0])),
  health: Object.fromEntries(sides.map((side) => [side, range(TENTHS + 1).fill(0)])),
});

export function addToScore(score: Score, side: string, { winner }: Ending): void {
  score.games++;
  if (winner === side) score.wins++;
  if (winner === undefined) score.draws++;
}

/** Counts a game by its ending, or by the fault that stopped it. */
export function addToTally(tally: Tally, ending: Ending | { fault: string }): void {
  tally.games++;
  if ('fault' in ending) {
    tally.stuck++;
    tally.firstFault ??= ending.fault;
    return;
  }
  const { winner, length, sides } = ending;
  if (winner === undefined) tally.draws++;
  else tally.wins[winner] = (tally.wins[winner] ?? 0) + 1;
  tally.lengths[length] = (tally.lengths[length] ?? 0) + 1;
  for (const [side, { health, entrant }] of Object.entries(sides)) {
    const counts = tally.health[side] ?? [];
    const tenth = Math.min(TENTHS, Math.ceil(health * TENTHS));
    counts[tenth] = (counts[tenth] ?? 0) + 1;
    if (entrant === undefined) continue;
    // An entrant's name is a user's text, and could be one of an object's own.
    if (!Object.hasOwn(tally.entrants, entrant)) {
      tally.entrants = { ...tally.entrants, [entrant]: createScore() };
    }
    addToScore(tally.entrants[entrant] ?? createScore(), side, ending);
  }
}

/** The 95% Wilson score interval of a rate, which stays honest near 0 and 1. */
export function getConfidenceInterval(hits: number, trials: number): [low: number, high: number] {
  if (trials === 0) return [0, 1];
  const z = 1.96;
  const centre = (hits + z ** 2 / 2) / (trials + z ** 2);
  const reach = (z * Math.sqrt((hits * (trials - hits)) / trials + z ** 2 / 4)) / (trials + z ** 2);
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}

export interface Bar {
  from: number;
  to: number;
  games: number;
}

/** The lengths from the shortest to the longest, in at most so many bars of equal width. */
export function getLengthBars({ lengths }: Tally, most: number): Bar[] {
  const seen = Object.keys(lengths).map(Number);
  if (seen.length === 0) return [];
  const shortest = Math.min(...seen);
  const span = Math.max(...seen) - shortest + 1;
  const width = Math.ceil(span / most);
  return range(Math.ceil(span / width)).map((bar) => {
    const from = shortest + bar * width;
    const games = sum(range(width).map((step) => lengths[from + step] ?? 0));
    return { from, to: from + width - 1, games };
  });
}

/** In percent of full HP. */
export const getHealthBars = ({ health }: Tally, side: string): Bar[] =>
  (health[side] ?? []).map((games, tenth) => ({
    from: Math.max(0, tenth * TENTHS - 9),
    to: tenth * TENTHS,
    games,
  }));

export function getMeanLength({ lengths, games, stuck }: Tally): number {
  const total = sum(Object.entries(lengths).map(([length, count]) => Number(length) * count));
  return total / Math.max(1, games - stuck);
}

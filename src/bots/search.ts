// Monte Carlo search with sequential halving. Every candidate is played out in the same imagined
// worlds, and the worse half is dropped until one is left.
import type { Game } from '../engine/game';
import { itemAt, leastBy, sum } from '../engine/lists';
import type { Input } from '../engine/match/match';
import { pick, type Random, seededRandom } from '../engine/random';
import type { GameTypes } from '../engine/ruleset';
import type { Sealer } from '../engine/secrets/dealer';
import { listCandidates } from './candidates';
import type { Effort } from '../engine/levels';
import { playOn } from './playouts';
import { createMatch, createSight, type InformationSet } from './information-set';
import { createDeterminizer } from './determinization';

/** Ends a playout that never looks far enough. */
const MAX_DEPTH = 400;
/** The fewest playouts that a candidate is worth: a small budget tries only the likeliest. */
const PLAYOUTS_PER_CANDIDATE = 8;
/** A slow phone may run out of time with too little evidence to overrule the quick policy. */
const LEAST_WORLDS = 4;

export interface SearchOptions extends Effort {
  random: Random;
  seal: Sealer;
  /** Ends the search early, with the best move so far. */
  isTimeUp?: () => boolean;
}

interface Trial<G extends GameTypes> {
  input: Input<G>;
  /** The chance of winning that it left, in each world. */
  results: number[];
}

/** The seat's next action or choice, unless it has nothing to do. */
export function search<G extends GameTypes>(
  game: Game<G>,
  view: InformationSet<G>,
  { playouts, slips, random, seal, isTimeUp }: SearchOptions,
): Input<G> | undefined {
  const tools = { sight: createSight(view), seal, random };
  const candidates = listCandidates(game, createMatch(game.rules, view), view.seat, tools);
  if (candidates.length > 1 && random(100) < slips) return pick(candidates, random);
  let alive = candidates
    .slice(0, playouts / PLAYOUTS_PER_CANDIDATE)
    .map((input): Trial<G> => ({ input, results: [] }));
  if (alive.length < 2) return candidates[0];

  const tryOut = trialsIn(game, view);
  const quick = itemAt(alive, 0);
  const perRound = playouts / Math.ceil(Math.log2(alive.length));
  do {
    for (let spent = alive.length; spent <= perRound; spent += alive.length) {
      const world = random(2 ** 31);
      for (const { input, results } of alive) {
        if (isTimeUp?.()) return bestOf(alive, quick).input;
        results.push(tryOut(input, seededRandom(world)));
      }
    }
    // The quick policy's move stays to the end, as the one to beat.
    const rivals = alive.slice(1).sort((a, b) => sum(b.results) - sum(a.results));
    if (rivals.length === 1) break;
    alive = [quick, ...rivals.slice(0, rivals.length / 2)];
  } while (alive.length > 1);
  return bestOf(alive, quick).input;
}

/** A move must beat the quick policy's by a standard error, or luck would pick among equals. */
function bestOf<G extends GameTypes>(trials: Trial<G>[], quick: Trial<G>): Trial<G> {
  const edgeOf = ({ results }: Trial<G>): number => {
    const gains = results.map((result, world) => result - itemAt(quick.results, world));
    if (gains.length < LEAST_WORLDS) return 0;
    const mean = sum(gains) / gains.length;
    const variance = sum(gains.map((gain) => (gain - mean) ** 2)) / (gains.length - 1);
    return mean - Math.sqrt(variance / gains.length);
  };
  return leastBy(trials, (trial) => -edgeOf(trial)) ?? quick;
}

function trialsIn<G extends GameTypes>(
  game: Game<G>,
  view: InformationSet<G>,
): (first: Input<G>, random: Random) => number {
  const { rules, bot, strategy } = game;
  const { state: start } = createMatch(rules, view);
  const side = rules.seats(start).find(({ id }) => id === view.seat)?.side ?? '';
  const isFarEnough = (state: G['state']): boolean => strategy.isFarEnough(state, start);
  const imagine = createDeterminizer(game, view);
  return (first, random) => {
    const world = imagine(random);
    playOn(world, { bot, random, first, depth: MAX_DEPTH, isFarEnough });
    const { state } = world.match;
    const chance = 1 / (1 + Math.exp(-strategy.lead(state, side)));
    const outcome = rules.outcome(state);
    if (!outcome) return chance;
    const result = outcome.winner === undefined ? 0.5 : Number(outcome.winner === side);
    // The margin counts a little, so that it plays on sensibly in a game that is all but decided.
    return result * 0.9 + chance * 0.1;
  };
}

import type { Game } from '../../engine/game';
import { itemAt } from '../../engine/lists';
import type { Random } from '../../engine/random';
import type { Secrets } from '../../engine/secrets/dealer';
import { playGame } from '../../bots/simulation';
import { addToTally, type Ending, createTally, type Tally } from '../../bots/tally';

/** A set-up, and the side in it whose chances are asked for. */
export interface Trial {
  setup: unknown;
  side: string;
}

export interface Experiment {
  game: string;
  /** Played in turn. */
  trials: Trial[];
  secrets: Secrets;
  games: number;
}

/** The tally after each game. Its sides are `ours` and `theirs`, wherever they sat. */
export function* runTrials(
  game: Game,
  { trials, secrets, games }: Experiment,
  random: Random,
): Generator<Tally> {
  const tally = createTally(['ours', 'theirs']);
  while (tally.games < games) {
    const { setup, side } = itemAt(trials, tally.games % trials.length);
    const encounter = { setup, dealer: { secrets } };
    const { ending } = playGame(game, { bot: game.bot, random, encounter });
    addToTally(tally, 'fault' in ending ? ending : seenFrom(side, ending));
    yield tally;
  }
}

function seenFrom(ours: string, { winner, length, sides }: Ending): Ending {
  const rename = (side: string): string => (side === ours ? 'ours' : 'theirs');
  const renamed = Object.entries(sides).map(([side, end]) => [rename(side), end] as const);
  return { length, winner: winner && rename(winner), sides: Object.fromEntries(renamed) };
}

/** The worker's task. Its last report of progress has every game. */
export type RunExperiment = (
  experiment: Experiment,
  onProgress: (tally: Tally) => void,
) => Promise<void>;

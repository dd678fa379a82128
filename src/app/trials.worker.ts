import { expose } from 'comlink';
import { seededRandom } from '../engine/random';
import { loadGame } from '../games/registry';
import { type RunExperiment, runTrials } from '../ui/balance/trials';

const PROGRESS_MS = 150;

const runExperiment: RunExperiment = async (experiment, onProgress) => {
  const game = await loadGame(experiment.game);
  let reportedAt = 0;
  // One seed for every run, so that a figure changes only when the content does.
  for (const tally of runTrials(game, experiment, seededRandom(1))) {
    if (tally.games < experiment.games && performance.now() - reportedAt < PROGRESS_MS) continue;
    onProgress(tally);
    reportedAt = performance.now();
  }
};

expose(runExperiment);

import { proxy } from 'comlink';
import { type Accessor, createSignal, onCleanup, useContext } from 'solid-js';
import type { Tally } from '../../bots/tally';
import { ShellContext } from '../shell';
import { connectWorker } from '../worker';
import type { Experiment, RunExperiment } from './trials';

export interface Run {
  tally: Accessor<Tally | undefined>;
  status: Accessor<'running' | 'over' | 'failed'>;
  /** Keeps the games played so far. */
  stop(): void;
}

/** Runs an experiment in a worker of its own, for no longer than the calling component lives. */
export function createRun(experiment: Experiment): Run {
  const [tally, setTally] = createSignal<Tally>();
  const [status, setStatus] = createSignal<ReturnType<Run['status']>>('running');
  const worker = connectWorker<RunExperiment>(
    new Worker(useContext(ShellContext).trialsWorkerUrl, { type: 'module' }),
  );
  function end(as: 'over' | 'failed'): void {
    worker.terminate();
    setStatus(as);
  }
  function handleProgress(latest: Tally): void {
    setTally(latest);
    if (latest.games === experiment.games) end('over');
  }
  // Through JSON, since an editor's draft may be a reactive store, which cannot be posted.
  const copy = JSON.parse(JSON.stringify(experiment)) as Experiment;
  worker.call(copy, proxy(handleProgress)).catch((error: unknown) => {
    console.error(error);
    end('failed');
  });
  onCleanup(worker.terminate);
  return { tally, status, stop: () => end('over') };
}

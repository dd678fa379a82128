import { wrap } from 'comlink';

export interface WorkerClient<Task extends (...args: never[]) => unknown> {
  /** Rejects if the task throws or the worker fails to load. It never settles after `terminate`. */
  call: (...args: Parameters<Task>) => Promise<Awaited<ReturnType<Task>>>;
  terminate: () => void;
}

/** Calls the one function that a worker exposes through Comlink. */
export function connectWorker<Task extends (...args: never[]) => unknown>(
  worker: Worker,
): WorkerClient<Task> {
  const task = wrap(worker) as unknown as WorkerClient<Task>['call'];
  // A worker that fails to load says so once, perhaps before it is called.
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message));
  });
  return {
    call: (...args) => Promise.race([task(...args), failure]),
    terminate: () => worker.terminate(),
  };
}

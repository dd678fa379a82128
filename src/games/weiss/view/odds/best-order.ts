import { type Accessor, createEffect, createSignal } from 'solid-js';
import { connectWorker } from '../../../../ui/worker';
import type { BestOrder } from '../../odds/odds';
import type { FindBestOrder } from './best-order.worker';

/** Searches in a worker whenever the hits change. Undefined while the search runs. */
export function createBestOrder(
  question: Accessor<Parameters<FindBestOrder>>,
): Accessor<BestOrder | undefined> {
  const [best, setBest] = createSignal<BestOrder>();
  createEffect(question, (asked) => {
    const worker = connectWorker<FindBestOrder>(
      new Worker(new URL('./best-order.worker.ts', import.meta.url), { type: 'module' }),
    );
    setBest(undefined);
    worker.call(...asked).then(setBest, reportError);
    return worker.terminate;
  });
  return best;
}

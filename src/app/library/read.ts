import type { Found } from '../../content/kind';
import { Problem } from '../../engine/text';
import { loadCatalogues } from '../../games/catalogues';
import { connectWorker } from '../../ui/worker';
import type { FileInput } from '../files/file-input';
import type { ReadInput } from './read.worker';
import workerUrl from './read.worker?worker&url';

/** Imports in a worker, since a large card set takes seconds. Once stopped, it never answers. */
export async function readInWorker(given: FileInput, stop: AbortSignal): Promise<Found[]> {
  const worker = connectWorker<ReadInput>(new Worker(workerUrl, { type: 'module' }));
  stop.addEventListener('abort', worker.terminate);
  const replied = worker.call(given).finally(worker.terminate);

  const [reply, games] = await Promise.all([replied, loadCatalogues()]);
  if ('problem' in reply) throw new Problem(reply.problem);
  const kinds = games.flatMap((game) => game.kinds);
  return reply.found.flatMap((one) =>
    kinds.filter(({ id }) => id === one.kind).map((kind) => ({ ...one, kind })),
  );
}

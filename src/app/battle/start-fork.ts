import { forkBattle } from '../../client/fork';
import type { LiveTable } from './live-table';
import { ensureBattleStore } from '../../storage/battle-stores';

/** Stores a copy of the battle in which this phone holds every seat, and returns its id. */
export async function startFork({ session, table }: LiveTable): Promise<string> {
  const store = await ensureBattleStore();
  const { source, device } = session;
  Object.assign(store.record, { device, clockOrigin: Date.now() - source.now() });
  Object.assign(
    store.secrets,
    forkBattle(table(), store.doc, () => source.now()),
  );
  await store.save();
  return store.id;
}

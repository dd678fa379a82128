// One store a battle: everything in a tab that needs a battle gets the same object.
import { createRandomText } from '../transport/invitation';
import { BattleStore } from './battle-store';
import { ignoreUnavailable, requestPersistence } from './object-store';
import { createRecord, readRecord, unsavedStores } from './records';

const retainedStores = new Map<string, BattleStore>();

/** Has `findBattleStore` return this store until the returned function is called. */
export function retainBattleStore(store: BattleStore): () => void {
  retainedStores.set(store.id, store);
  return () => retainedStores.delete(store.id);
}

/** The battle's store, if this phone has the battle. Rejects if storage cannot be read. */
export async function findBattleStore(id: string): Promise<BattleStore | undefined> {
  const loaded = retainedStores.get(id) ?? unsavedStores.get(id);
  if (loaded) return loaded;
  const record = await readRecord(id);
  return record && BattleStore.open(id, record);
}

/** The battle's store, with whatever this phone has of it already. With no `id`, a new battle's. */
export async function ensureBattleStore(id = createRandomText(12)): Promise<BattleStore> {
  requestPersistence();
  const store = await findBattleStore(id).catch(ignoreUnavailable);
  return store ?? BattleStore.open(id, createRecord());
}

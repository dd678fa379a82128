import { base64 } from '@scure/base';
import type { DeviceId } from '../engine/log/log';
import { encodeDoc } from '../sync/doc';
import type { BattleBackup } from './backup-file';
import type { BattleStore } from './battle-store';
import { ensureBattleStore } from './battle-stores';
import { listBattles } from './records';

/** `ownDevice` is the identity of a record that has none, as in format 1. */
export async function exportBattle(store: BattleStore, ownDevice: DeviceId): Promise<BattleBackup> {
  const checkpoint = await store.readCheckpoint();
  const { id, record, secrets, doc } = store;
  return {
    ...{ id, checkpoint, log: base64.encode(encodeDoc(doc)) },
    record: { ...structuredClone(record), device: record.device ?? ownDevice },
    secrets: structuredClone(secrets),
  };
}

/** Every battle: those that are only in memory too, and the log and secrets of a damaged record. */
export async function exportBattles(ownDevice: DeviceId): Promise<BattleBackup[]> {
  const battles: BattleBackup[] = [];
  for (const { id, record } of await listBattles()) {
    const store = await ensureBattleStore(id);
    if (record ?? store.doc.share.size > 0) battles.push(await exportBattle(store, ownDevice));
  }
  return battles;
}

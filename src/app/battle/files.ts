import { Problem } from '../../engine/text';
import { isAppendOnly } from '../../sync/update-guard';
import {
  BATTLE_FILE_SUFFIX,
  fileProblems,
  getApplicableUpdate,
  makeBattleFile,
  parseBattleFile,
} from '../../sync/battle-file';
import type { Checkpoint } from '../../engine/timeline/checkpoint';
import type { BattleStore } from '../../storage/battle-store';
import { t } from '../../ui/i18n/translate';
import { downloadJson } from '../../ui/download';
import { ensureBattleStore } from '../../storage/battle-stores';
import { applyUpdate, encodeDoc } from '../../sync/doc';

export function saveBattleFile({ id, doc }: BattleStore, checkpoint: Checkpoint): void {
  const text = makeBattleFile({ id, update: encodeDoc(doc), checkpoint });
  void downloadJson(t(checkpoint.title), BATTLE_FILE_SUFFIX, text);
}

/** Merges a saved battle with any copy on this phone, and returns its id. */
export async function openBattleFile(text: string): Promise<string> {
  const { id, update, checkpoint } = parseBattleFile(text);
  const store = await ensureBattleStore(id);
  const newEntries = getApplicableUpdate(store.doc, update);
  if (!isAppendOnly(newEntries)) throw new Problem(fileProblems.altered);
  applyUpdate(store.doc, newEntries);
  await ((await store.isCheckpointNewer(checkpoint))
    ? store.saveCheckpoint(checkpoint)
    : store.save());
  return id;
}

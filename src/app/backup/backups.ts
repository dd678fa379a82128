// Makes and restores the backup of this browser: its sessions, library and settings.
import * as v from 'valibot';
import { type RestoreResult, restoreSessions } from '../../client/restore/restore';
import type { Item, Kind } from '../../content/kind';
import { parseItems } from '../../content/pack';
import { parseInput } from '../../engine/schemas';
import { Problem, type Text } from '../../engine/text';
import { loadCatalogues } from '../../games/catalogues';
import { exportBattles } from '../../storage/backup-export';
import {
  type Backup,
  createBackupFile,
  isValidBattle,
  parseBackupFile,
} from '../../storage/backup-file';
import { getDeviceId } from '../../storage/database';
import { isTable, listGroups } from '../../storage/group-store';
import { listLocked } from '../../storage/lock';
import { getStorageError } from '../../storage/records';
import { explain } from '../../ui/i18n/translate';
import { addParsedItems, listAllItems, type Stored } from '../../ui/library/store';
import { addMissingSettings, exportSettings } from '../../ui/stored';
import { resumeLastTable } from '../table/resume';
import { sessions } from '../table/sessions';

const messages = {
  otherTab: {
    en: 'Another tab has one of this backup’s battles or tables open. Close that tab, and try again. Nothing was changed.',
    ja: 'このバックアップの戦闘か卓が、別のタブで開かれています。そのタブを閉じて、もう一度お試しください。何も変更していません。',
  },
  interrupted: (cause: Text): Text => ({
    en: `${cause.en} The restore is incomplete. It is safe to restore the same file again.`,
    ja: `${cause.ja}復元は完了していません。同じファイルをもう一度復元しても問題ありません。`,
  }),
};

export interface ContentCounts {
  battles: number;
  tables: number;
  libraryItems: number;
}

export interface BackupFile {
  text: string;
  counts: ContentCounts;
  /** Of the stored battles and library items that are damaged, and so not in the file. */
  omittedCount: number;
}

/** A backup that has passed every check. */
export interface BackupPreview {
  backup: Omit<Backup, 'library'>;
  items: Item[];
  counts: ContentCounts;
}

export interface RestoreReport extends RestoreResult {
  addedItemCount: number;
  addedSettingCount: number;
  /** Set while restored battles are only in memory. */
  storageError: Problem | undefined;
}

const countContents = ({ battles, groups, library }: Backup): ContentCounts => ({
  battles: battles.filter(({ record }) => record.summary).length,
  tables: groups.filter(({ record }) => isTable(record)).length,
  libraryItems: library.length,
});

const loadKinds = async (): Promise<Kind[]> =>
  (await loadCatalogues()).flatMap(({ kinds }) => kinds);

export async function createBackup(): Promise<BackupFile> {
  sessions.saveCheckpoints();
  const settings = exportSettings();
  // Whether the app is installed differs between browsers.
  delete settings['install hint'];
  const kinds = await loadKinds();
  const isValidItem = ({ kind, value }: Stored): boolean =>
    kinds.some(({ id, schema }) => id === kind && v.is(schema, value));
  const [battles, items] = [await exportBattles(await getDeviceId()), await listAllItems()];
  const backup = {
    ...{ createdAt: Date.now(), groups: await listGroups(), settings },
    battles: battles.filter(isValidBattle),
    library: items.filter(isValidItem).map(({ kind, value }) => ({ kind, value })),
  };
  const omittedCount =
    battles.length + items.length - backup.battles.length - backup.library.length;
  return { text: await createBackupFile(backup), counts: countContents(backup), omittedCount };
}

export async function previewBackup(text: string): Promise<BackupPreview> {
  const [parsed, kinds] = await Promise.all([parseBackupFile(text), loadKinds()]);
  const { library, ...backup } = parsed;
  return { backup, items: parseItems(library, kinds, parseInput), counts: countContents(parsed) };
}

export async function restoreBackup({ backup, items }: BackupPreview): Promise<RestoreReport> {
  // That tab would overwrite the merged records with its own.
  const lockedIds = [...(await listLocked('battle')), ...(await listLocked('group'))];
  const isInOtherTab = ({ id }: { id: string }): boolean =>
    lockedIds.includes(id) && !sessions.groups.has(id) && !sessions.battles.has(id);
  if ([...backup.battles, ...backup.groups].some(isInOtherTab))
    throw new Problem(messages.otherTab);

  try {
    const result = await restoreSessions(sessions, backup);
    const addedSettingCount = addMissingSettings(backup.settings);
    const addedItemCount = await addParsedItems(items);
    await resumeLastTable();
    return { ...result, addedItemCount, addedSettingCount, storageError: await getStorageError() };
  } catch (error) {
    throw new Problem(messages.interrupted(explain(error)));
  }
}

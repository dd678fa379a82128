import * as v from 'valibot';
import { textSchema } from '../engine/schemas';
import { LEVELS } from '../engine/levels';
import type { Problem } from '../engine/text';
import type { BattleStore } from './battle-store';
import { database, PARTS } from './database';
import { ignoreUnavailable } from './object-store';

const practiceSchema = v.object({ side: v.string(), level: v.picklist(LEVELS) });

export const battleRecordSchema = v.object({
  /** The group that it is played in, if it is shared. */
  group: v.optional(v.string()),
  /** Who this phone is in it, where that is not the phone's own id. */
  device: v.optional(v.string()),
  /** Format 1 only, in which each battle had an invitation of its own. */
  key: v.optional(v.string()),
  signalling: v.optional(v.string()),
  /** This phone's wall clock at table time 0. */
  clockOrigin: v.number(),
  playedAt: v.number(),
  /** Whether this phone is the table display, if its player has said either way. */
  display: v.optional(v.boolean()),
  /** In a practice game: the side that the computer plays on this phone, and how well. */
  practice: v.optional(practiceSchema),
  /** Absent until the battle has arrived from the table. */
  summary: v.optional(
    v.object({
      game: v.string(),
      title: v.union([v.string(), textSchema]),
      progress: textSchema,
      isOver: v.optional(v.boolean()),
      /** Whether the stored checkpoint is of the whole log. */
      checkpointed: v.boolean(),
    }),
  ),
});

export type Practice = v.InferOutput<typeof practiceSchema>;
export type BattleRecord = v.InferOutput<typeof battleRecordSchema>;

export interface ListedBattle {
  id: string;
  /** Absent where it is damaged. */
  record: BattleRecord | undefined;
}

const checked = (stored: unknown): BattleRecord | undefined =>
  v.is(battleRecordSchema, stored) ? stored : undefined;

export const readRecord = async (id: string): Promise<BattleRecord | undefined> =>
  checked(await database.getValue(['record', id]));

export const createRecord = (): BattleRecord => ({
  clockOrigin: Date.now(),
  playedAt: Date.now(),
});

/** Stores with something not yet written. They outlive their screens, so a failing write loses nothing. */
export const unsavedStores = new Map<string, BattleStore>();

/** The stored battles and those that are only in memory, the last played first. */
export async function listBattles(): Promise<ListedBattle[]> {
  const entries = (await database.getEntries(['record']).catch(ignoreUnavailable)) ?? [];
  const records = new Map(entries.map(([[, id = ''], value]) => [id, checked(value)]));
  for (const [id, store] of unsavedStores) records.set(id, structuredClone(store.record));
  return [...records]
    .map(([id, record]) => ({ id, record }))
    .sort((a, b) => (b.record?.playedAt ?? 0) - (a.record?.playedAt ?? 0));
}

/** Why a battle is not stored, or a new one would not be. */
export async function getStorageError(): Promise<Problem | undefined> {
  try {
    await database.getKeys(['record']);
  } catch (error) {
    return error as Problem;
  }
  return [...unsavedStores.values()].find(({ error }) => error)?.error;
}

export async function deleteBattle(id: string): Promise<void> {
  const unsavedStore = unsavedStores.get(id);
  await unsavedStore?.cancelSaves();
  unsavedStores.delete(id);
  const deletion = database.writeBatch({ deletedPrefixes: PARTS.map((part) => [part, id]) });
  await (unsavedStore ? deletion.catch(ignoreUnavailable) : deletion);
}

import * as v from 'valibot';
import { groupStateSchema, listMembers } from '../sync/group-state';
import { database } from './database';
import { ignoreUnavailable } from './object-store';
import { SaveQueue } from './save-queue';

export const groupRecordSchema = v.object({
  /** As it was first given. The token of the current invitation derives from `state`. */
  invitation: v.object({ id: v.string(), key: v.string(), signalling: v.optional(v.string()) }),
  /** The token of an invitation that this phone was given, until `state` accounts for it. */
  joinToken: v.optional(v.string()),
  /** Who this phone is in the group. A restored backup brings its own. */
  device: v.string(),
  secretKey: v.string(),
  /** This phone's wall clock at table time 0. */
  clockOrigin: v.number(),
  createdAt: v.number(),
  usedAt: v.number(),
  state: groupStateSchema,
  /** The listed battles that this phone's player has deleted, which are not fetched again. */
  deletedBattles: v.array(v.string()),
  /** By game: the seats that this phone held last. */
  lastSeats: v.record(v.string(), v.array(v.string())),
});

export type GroupRecord = v.InferOutput<typeof groupRecordSchema>;

export interface ListedGroup {
  id: string;
  record: GroupRecord;
}

/** Stores with something not yet written. They outlive their sessions, so a failing write loses nothing. */
const unsavedStores = new Map<string, GroupStore>();

/** Keeps one group's record in IndexedDB, under `['group', id]`. */
export class GroupStore {
  private readonly saveQueue = new SaveQueue(
    async () => {
      await database.writeBatch({ entries: [[['group', this.id], this.record]] });
    },
    () => {
      if (this.saveQueue.state === 'saved') unsavedStores.delete(this.id);
      else unsavedStores.set(this.id, this);
    },
  );

  /** A DTLS certificate and the members' spare offers. They are of no use on another phone. */
  readonly rejoinStorage = {
    load: (): Promise<unknown> => database.getValue(['group', this.id, 'rejoin']),
    save: async (value: unknown): Promise<void> => {
      await database.writeBatch({ entries: [[['group', this.id, 'rejoin'], value]] });
    },
  };

  constructor(
    readonly id: string,
    readonly record: GroupRecord,
  ) {}

  save(): Promise<void> {
    return this.saveQueue.requestSave();
  }

  /** Until the returned function is called, saves again whenever the browser closes the database. */
  retain(): () => void {
    return database.onDisconnect(() => void this.save());
  }

  async delete(): Promise<void> {
    await this.saveQueue.cancelSaves();
    unsavedStores.delete(this.id);
    await database.writeBatch({ deletedPrefixes: [['group', this.id]] }).catch(ignoreUnavailable);
  }
}

export async function findGroupStore(id: string): Promise<GroupStore | undefined> {
  const stored = await database.getValue(['group', id]).catch(ignoreUnavailable);
  return (
    unsavedStores.get(id) ??
    (v.is(groupRecordSchema, stored) ? new GroupStore(id, stored) : undefined)
  );
}

/** Every group, the last used first. */
export async function listGroups(): Promise<ListedGroup[]> {
  const entries = (await database.getEntries(['group']).catch(ignoreUnavailable)) ?? [];
  const records = new Map<string, GroupRecord>();
  for (const [[, id = ''], stored] of entries)
    if (v.is(groupRecordSchema, stored)) records.set(id, stored);
  for (const [id, { record }] of unsavedStores) records.set(id, record);
  return [...records]
    .map(([id, record]) => ({ id, record }))
    .sort((a, b) => b.record.usedAt - a.record.usedAt);
}

/** An invitation that was shown and never used makes a group of one, which is no table yet. */
export function isTable({ state, device }: GroupRecord): boolean {
  const isMember = listMembers(state).some((member) => member.device === device);
  return !isMember || state.members.length > 1;
}

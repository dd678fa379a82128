import * as v from 'valibot';
import type { Openings, Secrets } from '../engine/secrets/dealer';
import type { Problem } from '../engine/text';
import { type Checkpoint, checkpointSchema } from '../engine/timeline/checkpoint';
import { applyChunk, createDoc, encodeChunk, mergeIntoChunk } from '../sync/doc';
import { database, storeDeviceId } from './database';
import { type ArrayKey, ignoreUnavailable, type StoredEntry } from './object-store';
import { type BattleRecord, readRecord, unsavedStores } from './records';
import { SaveQueue, type SaveState } from './save-queue';

export type { SaveState };

/** Small updates are merged into one once there are this many, so a long battle opens quickly. */
const MERGE_AFTER = 100;
const SMALL_BYTES = 1000;

type Chunk = [key: ArrayKey, update: Uint8Array];

/**
 * Keeps one battle's document and secrets in IndexedDB. A failed write is retried, and if the
 * stored battle disappears, all of it is written again from memory.
 */
export class BattleStore {
  readonly doc = createDoc();
  readonly secrets: Secrets = { key: crypto.randomUUID(), openings: {} };
  /** How many stored updates are unreadable or missing, at least. Other phones can fill the gap. */
  damagedChunks = 0;

  private readonly listeners = new Set<() => void>();
  private readonly saveQueue = new SaveQueue(
    () => this.writeChanges(),
    () => this.reportState(),
  );
  private storedOpenings: Openings = {};
  private smallChunks: Chunk[] = [];
  private unsavedUpdates: Uint8Array[] = [];
  private checkpoint: Checkpoint | undefined;
  private storedCheckpoint: Checkpoint | undefined;
  private isLoaded = false;
  private needsFullWrite = false;

  private constructor(
    readonly id: string,
    readonly record: BattleRecord,
  ) {}

  /** Without IndexedDB the store starts empty, and holds the battle in memory. */
  static async open(id: string, record: BattleRecord): Promise<BattleStore> {
    const store = new BattleStore(id, record);
    await store.loadStoredParts().catch(ignoreUnavailable);
    store.doc.on('update', (update: Uint8Array) => {
      store.unsavedUpdates.push(update);
      record.playedAt = Date.now();
      if (record.summary) record.summary.checkpointed = false;
      void store.save();
    });
    return store;
  }

  get state(): SaveState {
    return this.saveQueue.state;
  }

  /** Why saving fails, while `state` is `failing`. */
  get error(): Problem | undefined {
    return this.saveQueue.error;
  }

  /** While it has a subscriber, the store also saves as soon as the browser closes the database. */
  subscribe(onStateChange: () => void): () => void {
    const removeDisconnectListener = database.onDisconnect(() => void this.save());
    this.listeners.add(onStateChange);
    return () => {
      removeDisconnectListener();
      this.listeners.delete(onStateChange);
    };
  }

  async readCheckpoint(): Promise<Checkpoint | undefined> {
    const stored = await database.getValue(['checkpoint', this.id]).catch(ignoreUnavailable);
    if (this.checkpoint === this.storedCheckpoint && v.is(checkpointSchema, stored)) {
      this.checkpoint = this.storedCheckpoint = stored;
    }
    return this.checkpoint;
  }

  saveCheckpoint(checkpoint: Checkpoint): Promise<void> {
    const { game, title, progress } = checkpoint;
    this.checkpoint = checkpoint;
    this.record.summary = { ...this.record.summary, game, title, progress, checkpointed: true };
    return this.save();
  }

  /** Whether `checkpoint` is of later rules, or of more entries, than this store's. */
  async isCheckpointNewer(checkpoint: Checkpoint): Promise<boolean> {
    const kept = await this.readCheckpoint();
    return !kept || (kept.rules <= checkpoint.rules && kept.entries < checkpoint.entries);
  }

  /**
   * Writes whatever has changed, the record and secrets too, and deletes each opening that is no
   * longer in `secrets`. Afterwards `state` says how it went.
   */
  save(): Promise<void> {
    return this.saveQueue.requestSave();
  }

  /** Ends all writing, so that a retry cannot restore a deleted battle. */
  cancelSaves(): Promise<void> {
    return this.saveQueue.cancelSaves();
  }

  private async loadStoredParts(): Promise<void> {
    const { id, doc, secrets } = this;
    const [chunks, openings, dealer] = await Promise.all([
      database.getEntries(['log', id]),
      database.getEntries(['opening', id]),
      database.getValue(['dealer', id]),
    ]);
    this.storedOpenings = Object.fromEntries(
      openings.map(([key, opening]) => [key[2], opening]),
    ) as Openings;
    Object.assign(secrets, dealer);
    Object.assign(secrets.openings, this.storedOpenings);
    doc.transact(() => chunks.forEach(([key, update]) => this.loadChunk(key, update)));
    if (doc.store.pendingStructs) this.damagedChunks ||= 1;
    this.needsFullWrite = dealer === undefined;
    this.isLoaded = true;
  }

  private async writeChanges(): Promise<void> {
    const { id, record } = this;
    if (!this.isLoaded) {
      // IndexedDB opened only after this store did, and may hold the battle: overwrite none of it.
      Object.assign(record, await readRecord(id));
      await this.loadStoredParts();
      if (record.summary && !this.needsFullWrite) record.summary.checkpointed = false;
    }
    const isFullWrite = this.needsFullWrite;
    if (isFullWrite) await storeDeviceId();

    const { checkpoint, storedOpenings } = this;
    const { openings: currentOpenings, ...dealer } = this.secrets;
    const openings = { ...currentOpenings };
    const updateCount = this.unsavedUpdates.length;
    const isMerging = isFullWrite || (updateCount > 0 && this.smallChunks.length >= MERGE_AFTER);
    const mergedChunks = isMerging ? this.smallChunks : [];
    const update = isFullWrite ? encodeChunk(this.doc) : this.mergeUpdates(mergedChunks);
    // The name sorts by time, and is unique even if another tab is still finishing a write.
    const chunkKey = ['log', id, `${Date.now()} ${crypto.randomUUID().slice(0, 8)}`];
    if (isFullWrite && record.summary && checkpoint === this.storedCheckpoint) {
      // This checkpoint, if there is one in memory, may be older than the one that was lost.
      record.summary.checkpointed = false;
    }

    const entries: StoredEntry[] = [
      [['record', id], record],
      [['dealer', id], dealer],
      ...Object.entries(openings)
        .filter(([seal, opening]) => isFullWrite || opening !== storedOpenings[seal])
        .map(([seal, opening]): StoredEntry => [['opening', id, seal], opening]),
    ];
    if (update) entries.push([chunkKey, update]);
    if (checkpoint && (isFullWrite || checkpoint !== this.storedCheckpoint)) {
      entries.push([['checkpoint', id], checkpoint]);
    }
    const deletedPrefixes = [
      ...mergedChunks.map(([key]) => key),
      ...Object.keys(storedOpenings)
        .filter((seal) => !openings[seal])
        .map((seal) => ['opening', id, seal]),
    ];
    const wasStored = await database.writeBatch({ deletedPrefixes, entries }, ['dealer', id]);

    this.unsavedUpdates = this.unsavedUpdates.slice(updateCount);
    this.storedOpenings = openings;
    this.storedCheckpoint = checkpoint;
    if (isMerging) this.smallChunks = [];
    else if (update && update.length < SMALL_BYTES) this.smallChunks.push([chunkKey, update]);
    this.needsFullWrite = !wasStored && !isFullWrite;
    if (this.needsFullWrite) void this.save();
  }

  /** The unsaved updates and `chunks` as one update, or undefined if nothing is unsaved. */
  private mergeUpdates(chunks: readonly Chunk[]): Uint8Array | undefined {
    if (this.unsavedUpdates.length === 0) return undefined;
    return mergeIntoChunk(
      chunks.map(([, update]) => update),
      this.unsavedUpdates,
    );
  }

  private loadChunk(key: ArrayKey, stored: unknown): void {
    try {
      const update = v.parse(v.instance(Uint8Array), stored);
      // Yjs reads all of an update's items before it applies any, so a bad one changes nothing.
      applyChunk(this.doc, update);
      if (update.length < SMALL_BYTES) this.smallChunks.push([key, update]);
    } catch {
      this.damagedChunks++;
    }
  }

  private reportState(): void {
    if (this.state === 'saved') unsavedStores.delete(this.id);
    else unsavedStores.set(this.id, this);
    for (const listener of this.listeners) listener();
  }
}

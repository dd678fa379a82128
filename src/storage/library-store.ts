import { dataKey } from '../engine/secrets/hash';
import type { Name, Problem } from '../engine/text';
import {
  type ArrayKey,
  ignoreUnavailable,
  ObjectStore,
  requestPersistence,
  StorageUnavailableError,
  type StoredEntry,
} from './object-store';
import { SaveQueue } from './save-queue';

interface Named {
  name: Name;
}

export interface Stored<Value extends Named = Named> {
  id: string;
  kind: string;
  value: Value;
}

/** A change without a `value` deletes the item. */
export type ItemChange = Omit<Stored, 'value'> & { value?: Named };

export interface LibraryListeners {
  /** The items or `error` have changed. */
  onChange(): void;
  /** A write has committed. */
  onWrite(): void;
}

let lastIdTime = 0;

/** Ids sort by age, and so do the items of a kind. */
export function createItemId(): string {
  lastIdTime = Math.max(lastIdTime + 1, Date.now());
  return `${lastIdTime.toString(36)}-${crypto.randomUUID().slice(0, 8)}`;
}

const getItemKey = ({ kind, id }: ItemChange): ArrayKey => [kind, id];
const isItem = (change: ItemChange): change is Stored => change.value !== undefined;

/** Changed items keep their index, and new ones go last. */
function applyChanges(items: readonly Stored[], changes: readonly ItemChange[]): Stored[] {
  const itemsById = new Map([...items, ...changes].map((item) => [item.id, item]));
  return [...itemsById.values()].filter(isItem);
}

/**
 * The library: each item under the key [kind, id] in IndexedDB, and each kind in memory once it is
 * loaded. A failed edit is retried, and what is in memory is written again if the database is cleared.
 */
export class LibraryStore {
  private readonly database = new ObjectStore('entaku-library', 'items');
  private readonly itemsByKind = new Map<string, Stored[]>();
  private readonly unsavedChanges = new Map<string, ItemChange>();
  private readonly saveQueue = new SaveQueue(
    () => this.writeUnsavedChanges(),
    () => this.listeners.onChange(),
  );
  private readonly loadErrorsByKind = new Map<string, Problem>();
  private mayBeCleared = false;

  constructor(private readonly listeners: LibraryListeners) {
    this.database.onDisconnect(() => void this.restoreClearedItems());
  }

  /** Why the last write failed, until a retry succeeds. */
  get saveError(): Problem | undefined {
    return this.saveQueue.error;
  }

  /** Why a kind could not be read, until it can. */
  get loadError(): Problem | undefined {
    return [...this.loadErrorsByKind.values()][0];
  }

  /** The items of `kind`, oldest first, or undefined until it is loaded. */
  getItems(kind: string): Stored[] | undefined {
    return this.itemsByKind.get(kind);
  }

  /** Reads the items of `kind` again. If that fails, `loadError` is set and memory is kept. */
  async loadItems(kind: string): Promise<Stored[]> {
    let items: Stored[];
    try {
      items = await this.readItems([kind]);
      this.loadErrorsByKind.delete(kind);
    } catch (error) {
      items = this.getItems(kind) ?? [];
      this.loadErrorsByKind.set(kind, error as Problem);
    }
    const changes = [...this.unsavedChanges.values()].filter((change) => change.kind === kind);
    items = applyChanges(items, changes);
    this.itemsByKind.set(kind, items);
    this.listeners.onChange();
    return items;
  }

  async getOrLoadItems(kind: string): Promise<Stored[]> {
    return this.getItems(kind) ?? this.loadItems(kind);
  }

  /** Every item, unsaved changes included. */
  async readAllItems(): Promise<Stored[]> {
    const storedItems = (await this.readItems([]).catch(ignoreUnavailable)) ?? [];
    const items = storedItems.length > 0 ? storedItems : this.getLoadedItems();
    return applyChanges(items, [...this.unsavedChanges.values()]);
  }

  /** Applies `changes` in memory at once. Afterwards `saveError` says whether they are stored. */
  saveChanges(changes: readonly ItemChange[]): Promise<void> {
    for (const change of changes) this.unsavedChanges.set(change.id, change);
    this.applyInMemory(changes);
    return this.saveQueue.requestSave();
  }

  /**
   * Stores all of the new `items`, or rejects and adds none, so that an import over the quota blocks
   * no later edit. Without IndexedDB they are kept in memory.
   */
  async addItems(items: readonly Stored[]): Promise<void> {
    try {
      await this.writeChanges(items);
    } catch (error) {
      if (error instanceof StorageUnavailableError) return this.saveChanges(items);
      throw error;
    }
    this.applyInMemory(items);
    if (this.mayBeCleared) await this.saveQueue.requestSave();
  }

  /** Like `addItems`, but skips each value that its kind already has. Returns the count added. */
  async addMissingItems(items: readonly Omit<Stored, 'id'>[]): Promise<number> {
    const kinds = [...new Set(items.map(({ kind }) => kind))];
    const existingItems = (
      await Promise.all(kinds.map((kind) => this.getOrLoadItems(kind)))
    ).flat();
    const existingKeys = new Set(existingItems.map(({ kind, value }) => dataKey([kind, value])));
    const missingItems = items
      .filter(({ kind, value }) => !existingKeys.has(dataKey([kind, value])))
      .map(({ kind, value }) => ({ id: createItemId(), kind, value }));
    await this.addItems(missingItems);
    return missingItems.length;
  }

  private getLoadedItems(): Stored[] {
    return [...this.itemsByKind.values()].flat();
  }

  private async readItems(prefix: ArrayKey): Promise<Stored[]> {
    // Only what has passed its kind's schema is stored.
    return (await this.database.getEntries(prefix)).map(([, item]) => item as Stored);
  }

  private applyInMemory(changes: readonly ItemChange[]): void {
    for (const [kind, items] of this.itemsByKind) {
      const kindChanges = changes.filter((change) => change.kind === kind);
      if (kindChanges.length > 0) this.itemsByKind.set(kind, applyChanges(items, kindChanges));
    }
    this.listeners.onChange();
  }

  private restoreClearedItems(): Promise<void> {
    this.mayBeCleared = true;
    return this.saveQueue.requestSave();
  }

  private async writeUnsavedChanges(): Promise<void> {
    if (this.mayBeCleared) {
      const loadedItems = this.getLoadedItems();
      const storedIds = new Set((await this.database.getKeys([])).map(([, id]) => id));
      for (const item of loadedItems) {
        const isMissing = !storedIds.has(item.id) && !this.unsavedChanges.has(item.id);
        if (isMissing) this.unsavedChanges.set(item.id, item);
      }
      this.mayBeCleared = false;
    }
    const changes = [...this.unsavedChanges.values()];
    if (changes.length > 0) await this.writeChanges(changes);
    for (const change of changes) {
      if (this.unsavedChanges.get(change.id) === change) this.unsavedChanges.delete(change.id);
    }
  }

  private async writeChanges(changes: readonly ItemChange[]): Promise<void> {
    const hadItems = await this.database.writeBatch({
      deletedPrefixes: changes.filter((change) => !isItem(change)).map(getItemKey),
      entries: changes.filter(isItem).map((item): StoredEntry => [getItemKey(item), item]),
    });
    if (!hadItems) void this.restoreClearedItems();
    for (const kind of this.loadErrorsByKind.keys()) void this.loadItems(kind);
    requestPersistence();
    this.listeners.onWrite();
  }
}

import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { Problem } from '../engine/text';

/** IndexedDB is absent, or refuses to open. */
export class StorageUnavailableError extends Problem {
  constructor() {
    super({
      en: 'Nothing is stored: this browser’s storage (IndexedDB) cannot be opened, as in Lockdown Mode or when site data is blocked.',
      ja: '何も保存されません。ブラウザーの保存領域（IndexedDB）を開けません。ロックダウンモードやサイトデータのブロックが原因の場合があります。',
    });
  }
}

/** For `catch`: turns a `StorageUnavailableError` into undefined, and rethrows any other error. */
export function ignoreUnavailable(error: unknown): undefined {
  if (!(error instanceof StorageUnavailableError)) throw error;
}

export const storageFailingMessage = {
  en: 'Not saved: this phone’s storage is full or failing. Free some space.',
  ja: '保存できていません。端末の空き容量を確認してください。',
};

export type ArrayKey = string[];
export type StoredEntry = [key: ArrayKey, value: unknown];

export interface WriteBatch {
  /** Each key that starts with one of these is deleted, before `entries` are written. */
  deletedPrefixes?: readonly ArrayKey[];
  entries?: readonly StoredEntry[];
}

/** IndexedDB sorts an array after every string, so this spans all keys that start with `prefix`. */
const getKeyRange = (prefix: ArrayKey): IDBKeyRange => IDBKeyRange.bound(prefix, [...prefix, []]);

let isPersistenceRequested = false;

/** Unasked, a browser may evict an idle site's storage. Once a visit, since it may show a prompt. */
export function requestPersistence(): void {
  if (isPersistenceRequested) return;
  isPersistenceRequested = true;
  const { storage } = navigator as { storage?: Partial<StorageManager> };
  storage?.persist?.().catch(() => undefined);
}

/**
 * An IndexedDB database with one object store. Each method is one transaction, and rejects with a
 * `StorageUnavailableError`, or with a Problem that holds `storageFailingMessage`.
 */
export class ObjectStore {
  private connection: { useStore: UseStore; database?: IDBDatabase } | undefined;
  private readonly disconnectListeners = new Set<() => void>();

  constructor(
    private readonly databaseName: string,
    private readonly storeName: string,
  ) {}

  /** Calls `listener` when the browser closes or deletes the database, which may have emptied it. */
  onDisconnect(listener: () => void): () => void {
    this.disconnectListeners.add(listener);
    return () => this.disconnectListeners.delete(listener);
  }

  getValue(key: IDBValidKey): Promise<unknown> {
    return this.runRequest<unknown>('readonly', (store) => store.get(key));
  }

  getKeys(prefix: ArrayKey): Promise<ArrayKey[]> {
    const keys = this.runRequest('readonly', (store) => store.getAllKeys(getKeyRange(prefix)));
    return keys as Promise<ArrayKey[]>;
  }

  async getEntries(prefix: ArrayKey): Promise<StoredEntry[]> {
    const [keys, values] = await this.runTransaction('readonly', (store) => {
      const range = getKeyRange(prefix);
      return [store.getAllKeys(range), store.getAll(range) as IDBRequest<unknown[]>] as const;
    });
    return keys.result.map((key, index) => [key as ArrayKey, values.result[index]]);
  }

  /** Rejects if `key` exists. */
  async addValue(key: IDBValidKey, value: unknown): Promise<void> {
    await this.runRequest('readwrite', (store) => store.add(value, key));
  }

  /**
   * Applies all of the batch or none. Returns whether any key started with `probePrefix` before
   * that: clearing an object store fires no event, so this is how a writer detects it.
   */
  async writeBatch(
    { deletedPrefixes = [], entries = [] }: WriteBatch,
    probePrefix: ArrayKey = [],
  ): Promise<boolean> {
    const probedKey = await this.runRequest('readwrite', (store) => {
      const probe = store.getKey(getKeyRange(probePrefix));
      for (const prefix of deletedPrefixes) store.delete(getKeyRange(prefix));
      for (const [key, value] of entries) store.put(value, key);
      return probe;
    });
    return probedKey !== undefined;
  }

  private async runRequest<Result>(
    mode: IDBTransactionMode,
    makeRequest: (store: IDBObjectStore) => IDBRequest<Result>,
  ): Promise<Result> {
    return (await this.runTransaction(mode, makeRequest)).result;
  }

  /** iOS can drop a connection with no `close` event, so a failure is retried once on a new one. */
  private runTransaction<Requests>(
    mode: IDBTransactionMode,
    makeRequests: (store: IDBObjectStore) => Requests,
  ): Promise<Requests> {
    const runOnce = (): Promise<Requests> => this.attemptTransaction(mode, makeRequests);
    return runOnce().catch(runOnce);
  }

  private async attemptTransaction<Requests>(
    mode: IDBTransactionMode,
    makeRequests: (store: IDBObjectStore) => Requests,
  ): Promise<Requests> {
    const connection = (this.connection ??= {
      useStore: createStore(this.databaseName, this.storeName),
    });
    const disconnect = (): void => {
      connection.database?.close();
      if (this.connection === connection) this.connection = undefined;
    };
    const reportDisconnect = (): void => {
      disconnect();
      for (const listener of this.disconnectListeners) listener();
    };
    try {
      return await connection.useStore(mode, (store) => {
        const { db } = store.transaction;
        if (!connection.database) db.onclose = db.onversionchange = reportDisconnect;
        connection.database = db;
        return commitRequests(store, makeRequests);
      });
    } catch {
      disconnect();
      throw connection.database
        ? new Problem(storageFailingMessage)
        : new StorageUnavailableError();
    }
  }
}

async function commitRequests<Requests>(
  store: IDBObjectStore,
  makeRequests: (store: IDBObjectStore) => Requests,
): Promise<Requests> {
  const { transaction } = store;
  let requests: Requests;
  try {
    requests = makeRequests(store);
  } catch (error) {
    // A request that throws, unlike one that fails later, would let the others commit.
    transaction.abort();
    throw error;
  }
  // WebKit never auto-commits for a page that has been left, and later transactions then block.
  transaction.commit();
  await promisifyRequest(transaction);
  return requests;
}

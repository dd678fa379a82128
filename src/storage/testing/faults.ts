// Faults for tests that run on fake-indexeddb.
import { promisifyRequest } from 'idb-keyval';
import { vi } from 'vitest';

/** Makes each `put` throw, until the returned mock is restored. */
export const failWrites = () =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });

/** Closes the connection of an ObjectStore with no `close` event, as iOS can. */
export async function dropConnection(objectStore) {
  const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
  await objectStore.getValue('any key');
  transaction.mock.contexts.at(-1).close();
  transaction.mockRestore();
}

/** Each takes the name of a database. */
export const dataLosses = {
  'the database is deleted': (name) => promisifyRequest(indexedDB.deleteDatabase(name)),
  'the object store is cleared': async (name) => {
    if (!(await indexedDB.databases()).some((database) => database.name === name)) return;
    const database = await promisifyRequest(indexedDB.open(name));
    const [storeName] = database.objectStoreNames;
    await promisifyRequest(
      database.transaction(storeName, 'readwrite').objectStore(storeName).clear(),
    );
    database.close();
  },
};

/** Each lasts until `vi.unstubAllGlobals()`, and affects only new connections. */
export const openFailures = {
  'is absent': () => vi.stubGlobal('indexedDB', undefined).stubGlobal('IDBKeyRange', undefined),
  'throws on open': () =>
    vi.stubGlobal('indexedDB', {
      open() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  'fails to open': () =>
    vi.stubGlobal('indexedDB', {
      open() {
        const request = { error: new DOMException('Denied', 'InvalidStateError') };
        setTimeout(() => request.onerror());
        return request;
      },
    }),
};

// The files in ../golden/v1, for unit tests and browser tests alike.
import { readFileSync } from 'node:fs';

export const getGoldenPath = (fileName) => `src/storage/golden/v1/${fileName}`;

export const readGoldenText = (fileName) => readFileSync(getGoldenPath(fileName), 'utf8');

/** What the released app showed: `battles` by fixture name, and a `library` item name per kind. */
export const expected = JSON.parse(readGoldenText('expected.json'));

/**
 * Writes the `databases` of storage.entaku.json into IndexedDB, and returns its `localStorage`
 * items. It refers to nothing outside itself, so `page.evaluate` can run it.
 */
export async function restoreDatabases(storageJson) {
  const decodeValue = (value) => {
    if (value === null || typeof value !== 'object') return value;
    if (Array.isArray(value)) return value.map(decodeValue);
    if (value.$undefined) return undefined;
    if (value.$bytes) return Uint8Array.from(atob(value.$bytes), (char) => char.charCodeAt(0));
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, decodeValue(item)]));
  };
  const { databases, localStorage } = decodeValue(JSON.parse(storageJson));
  for (const { name, version, stores } of databases) {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const [storeName, entries] of Object.entries(stores)) {
        const store = request.result.createObjectStore(storeName);
        for (const [key, value] of entries) store.put(value, key);
      }
    };
    await new Promise((resolve, reject) => {
      request.onsuccess = resolve;
      request.onerror = () => reject(request.error);
    });
    request.result.close();
  }
  return localStorage;
}

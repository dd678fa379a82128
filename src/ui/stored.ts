import { createSignal } from 'solid-js';
import { createDraft, type Draft } from './draft';

const KEY_PREFIX = 'entaku ';

/** By name: the fields that the player has chosen. A field that is null was set to undefined. */
export type StoredSettings = Record<string, Record<string, unknown>>;

/** The latest value of each key that this tab has read or changed. */
const cachedValues = new Map<string, object>();
/** By key: updates the store that was created last. */
const changeHandlers = new Map<string, (changes: object) => void>();
const unsavedKeys = new Set<string>();
const [hasUnsavedKeys, setHasUnsavedKeys] = createSignal(false);

/** Whether a changed setting is only in memory, as `localStorage` is blocked or full. Reactive. */
export const hasUnsavedSettings = hasUnsavedKeys;

function readStoredValue(key: string): object | undefined {
  try {
    return (JSON.parse(localStorage.getItem(key) ?? 'null') as object | null) ?? undefined;
  } catch {
    // A setting that cannot be read must not stop the app.
    return undefined;
  }
}

/** Another tab may have stored a newer value, so memory counts only where storage has failed. */
function getLatestValue(key: string): object | undefined {
  const value = (unsavedKeys.has(key) ? undefined : readStoredValue(key)) ?? cachedValues.get(key);
  if (value) cachedValues.set(key, value);
  return value;
}

function writeValue(key: string, value: object): void {
  cachedValues.set(key, value);
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unsavedKeys.delete(key);
  } catch {
    unsavedKeys.add(key);
  }
  setHasUnsavedKeys(unsavedKeys.size > 0);
}

/** Writes again each setting whose write failed, or that was cleared from `localStorage`. */
export function restoreSettings(): void {
  for (const [key, value] of cachedValues) {
    if (unsavedKeys.has(key) || !readStoredValue(key)) writeValue(key, value);
  }
}

const replaceFields = (fields: object | undefined, from: unknown, to: unknown): object =>
  Object.fromEntries(
    Object.entries(fields ?? {}).map(([field, value]) => [field, value === from ? to : value]),
  );

/** A small store that is kept on this phone, for settings and drafts. Defaults are not written. */
export function createStored<Value extends object>(name: string, initial: Value): Draft<Value> {
  const key = KEY_PREFIX + name;
  const storedFields = replaceFields(getLatestValue(key), null, undefined);
  const [value, change] = createDraft({ ...initial, ...storedFields });
  changeHandlers.set(key, change);
  function keep(changes: Partial<Value>): void {
    change(changes);
    writeValue(key, { ...getLatestValue(key), ...replaceFields(changes, undefined, null) });
  }
  return [value, keep];
}

function listStoredKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX));
  } catch {
    return [];
  }
}

/** Every setting as plain data, those that are only in memory included. */
export function exportSettings(): StoredSettings {
  const keys = new Set([...listStoredKeys(), ...cachedValues.keys()]);
  const entries = [...keys].map((key) => [key.slice(KEY_PREFIX.length), getLatestValue(key)]);
  return JSON.parse(JSON.stringify(Object.fromEntries(entries))) as StoredSettings;
}

/** Sets each field that the player has not chosen on this phone. Returns the count of those. */
export function addMissingSettings(settings: StoredSettings): number {
  let addedCount = 0;
  for (const [name, fields] of Object.entries(settings)) {
    const key = KEY_PREFIX + name;
    const chosenFields = getLatestValue(key) ?? {};
    const missingEntries = Object.entries(fields).filter(([field]) => !(field in chosenFields));
    if (missingEntries.length === 0) continue;
    const missingFields = Object.fromEntries(missingEntries);
    writeValue(key, { ...missingFields, ...chosenFields });
    changeHandlers.get(key)?.(replaceFields(missingFields, null, undefined));
    addedCount += missingEntries.length;
  }
  return addedCount;
}

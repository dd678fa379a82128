import type { DeviceId } from '../engine/log/log';
import { ignoreUnavailable, ObjectStore } from './object-store';

export const database = new ObjectStore('entaku', 'battles');

/**
 * Each part of a battle has a key of its own, so a tap appends and never rewrites:
 * - `['record', id]`: what the list of battles shows
 * - `['log', id, name]`: one Yjs update
 * - `['dealer', id]` and `['opening', id, seal]`: this phone's secrets
 * - `['checkpoint', id]`: the last state and journal
 */
export const PARTS = ['record', 'log', 'dealer', 'opening', 'checkpoint'] as const;

const DEVICE_KEY = 'device';

/** Outlives a cleared database, and stands in for one that cannot be opened or written. */
let cachedDeviceId: DeviceId | undefined;

const createDeviceId = (): DeviceId => crypto.randomUUID().slice(0, 8);

const readDeviceId = (): Promise<DeviceId | undefined> =>
  database.getValue(DEVICE_KEY).catch(ignoreUnavailable) as Promise<DeviceId | undefined>;

/** Stores this tab's device id unless one is stored already, and returns the stored one. */
export async function storeDeviceId(): Promise<DeviceId> {
  const storedId = await readDeviceId();
  if (storedId !== undefined) return storedId;
  const newId = cachedDeviceId ?? createDeviceId();
  try {
    await database.addValue(DEVICE_KEY, newId);
    return newId;
  } catch (error) {
    // Another tab may have added its own since the read.
    const racedId = await readDeviceId();
    if (racedId === undefined) throw error;
    return racedId;
  }
}

/** This browser's lasting name at every table. It never changes within a tab. */
export async function getDeviceId(): Promise<DeviceId> {
  const id =
    cachedDeviceId ?? (await readDeviceId()) ?? (await storeDeviceId().catch(createDeviceId));
  return (cachedDeviceId ??= id);
}

import * as Y from 'yjs';
import { MAX_ENTRY_BYTES } from '../engine/log/log';
import { isDeviceId } from '../transport/limits';

/** Whether an update only appends byte entries to devices' arrays. Never throws. */
export function isAppendOnly(update: Uint8Array): boolean {
  try {
    const { structs, ds } = Y.decodeUpdate(update);
    return ds.clients.size === 0 && structs.every(isAppendedEntry);
  } catch {
    return false;
  }
}

function isAppendedEntry(struct: unknown): boolean {
  if (!(struct instanceof Y.Item) || !(struct.content instanceof Y.ContentBinary)) return false;
  if (struct.content.content.length > MAX_ENTRY_BYTES) return false;
  if (struct.rightOrigin !== null || struct.parentSub !== null) return false;
  const { id, origin } = struct;
  if (!(id.client < 2 ** 32)) return false;
  // Yjs trusts that an origin from the same client exists, and throws midway if it does not.
  if (origin) return origin.client !== id.client || origin.clock < id.clock;
  // Until it is applied, an item's parent is the name of its root type.
  const parent: unknown = struct.parent;
  return typeof parent === 'string' && isDeviceId(parent);
}

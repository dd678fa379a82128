import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import { type DeviceId, type Entry, type EntryId, MAX_ENTRY_BYTES } from '../engine/log/log';
import { pack, unpack } from '../engine/packing';
import { type BattleEntry, type Body, bodySchema } from '../engine/timeline/body';

export const MAX_PARENTS = 64;
export const MAX_NESTING = 32;

/** The time, the parents and the packed body. The id and the device come from the document. */
export function encodeEntry({ id, time, parents, body }: Entry<Body>): Uint8Array {
  return encoding.encode((encoder) => {
    encoding.writeVarUint(encoder, time);
    // One bit says that the first parent is the author's own previous entry, as it often is.
    const follows = parents[0] === id - 1 ? 1 : 0;
    encoding.writeVarUint(encoder, (parents.length - follows) * 2 + follows);
    for (const parent of parents.slice(follows)) encoding.writeVarUint(encoder, parent);
    encoding.writeAny(encoder, pack(bodySchema, body) as encoding.AnyEncodable);
  });
}

/** Never fails: what cannot be read still takes its place in the log, without a body. */
export function decodeEntry(id: EntryId, device: DeviceId, bytes: Uint8Array): BattleEntry {
  const unreadable = { id, device, time: 0, parents: [], body: undefined };
  if (bytes.length > MAX_ENTRY_BYTES) return unreadable;
  const decoder = decoding.createDecoder(bytes);
  const header = attempt(() => readHeader(decoder, id));
  if (!header) return unreadable;
  const packed = attempt((): unknown => decoding.readAny(decoder));
  // lib0 reads on past the end of a view, into bytes that differ from phone to phone.
  const isSound = decoder.pos === bytes.length && isPlainData(packed, MAX_NESTING);
  const { time, parents } = header;
  return { id, device, time, parents, body: isSound ? unpack(bodySchema, packed) : undefined };
}

function readHeader(
  decoder: decoding.Decoder,
  id: EntryId,
): Pick<Entry, 'time' | 'parents'> | undefined {
  const time = decoding.readVarUint(decoder);
  const tally = decoding.readVarUint(decoder);
  if (tally >= (MAX_PARENTS + 1) * 2) return undefined;
  const parents = tally % 2 ? [id - 1] : [];
  for (let left = tally >> 1; left > 0; left--) parents.push(decoding.readVarUint(decoder));
  return { time, parents };
}

function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** lib0 also carries bytes, big integers and prototypes, none of which hash or copy as JSON does. */
function isPlainData(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return typeof value !== 'bigint';
  const parts: unknown[] | false = Array.isArray(value)
    ? value
    : Object.getPrototypeOf(value) === Object.prototype && Object.values(value);
  return depth > 0 && parts && parts.every((part) => isPlainData(part, depth - 1));
}

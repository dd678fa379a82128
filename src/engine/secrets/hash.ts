import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import stringify from 'safe-stable-stringify';

/** SHA-256 of the values as JSON with sorted keys, in hex. */
export const hash = (...values: unknown[]): string =>
  bytesToHex(sha256(utf8ToBytes(stringify(values))));

/** 48 bits: taking a remainder by a die's sides leaves a bias under one in 10^10. */
export const hashToNumber = (...values: unknown[]): number =>
  parseInt(hash(...values).slice(0, 12), 16);

/** The same for equal data, whatever the order of its keys. */
export const dataKey = (value: unknown): string | undefined => stringify(value);

export const sameData = (a: unknown, b: unknown): boolean => dataKey(a) === dataKey(b);

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { CompactSdp } from '../compact-sdp';

export type Credentials = Pick<CompactSdp, 'ufrag' | 'password'>;

/**
 * The ascending indexes of the listener ports that one source port sends ICE checks to. All rows
 * have the same length, so a row with a lost check is incomplete, never another row.
 */
export type Row = readonly number[];

export const PORT_COUNT = 32;
export const ROW_LENGTH = 6;
/** Each row names its sender's slot, so that several phones can send at once. */
export const SLOT_COUNT = 32;
const MAX_ROW_COUNT = 32;
const CHECKSUM_RADIX = 2n ** 32n;

const HEX_ALPHABET = '0123456789abcdef';
const ICE_ALPHABET = `${HEX_ALPHABET}ghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+/`;

function countCombinations(total: number, chosen: number): number {
  let count = 1;
  for (let index = 0; index < chosen; index++) count = (count * (total - index)) / (index + 1);
  return Math.abs(count);
}

/** The combinatorial number system maps rows to consecutive integers. */
const rankRow = (row: Row): number =>
  row.reduce((rank, port, index) => rank + countCombinations(port, index + 1), 0);

function unrankRow(rank: number): Row {
  const row: number[] = [];
  for (let port = PORT_COUNT - 1, remainder = rank; row.length < ROW_LENGTH; port--) {
    const count = countCombinations(port, ROW_LENGTH - row.length);
    if (count > remainder) continue;
    remainder -= count;
    row.unshift(port);
  }
  return row;
}

/** Least significant first. */
const splitDigits = (value: bigint, radix: number, length: number): number[] =>
  Array.from({ length }, (_, index) =>
    Number((value / BigInt(radix) ** BigInt(index)) % BigInt(radix)),
  );

const joinDigits = (digits: number[], radix: number): bigint =>
  digits.reduceRight((value, digit) => value * BigInt(radix) + BigInt(digit), 0n);

interface Layout {
  alphabet: string;
  textLength: number;
  rowCount: number;
  /** The number of values that one row carries besides its slot and its index. */
  rowRadix: number;
}

/** Firefox's credentials have 40 characters to Chromium's 28, but they are hexadecimal. */
function findLayout({ ufrag, password }: Credentials): Layout | undefined {
  const text = ufrag + password;
  const alphabet = /^[\da-f]*$/.test(text) ? HEX_ALPHABET : ICE_ALPHABET;
  const valueCount = BigInt(alphabet.length) ** BigInt(text.length) * CHECKSUM_RADIX;
  for (let rowCount = 1; rowCount <= MAX_ROW_COUNT; rowCount++) {
    const rowRadix = Math.floor(countCombinations(PORT_COUNT, ROW_LENGTH) / SLOT_COUNT / rowCount);
    if (BigInt(rowRadix) ** BigInt(rowCount) >= valueCount) {
      return { alphabet, textLength: text.length, rowCount, rowRadix };
    }
  }
  return undefined;
}

const computeChecksum = (text: string, key: string): bigint =>
  BigInt(`0x${bytesToHex(sha256(utf8ToBytes(`${key}:${text}`)))}`) % CHECKSUM_RADIX;

export interface Addressing {
  slot: number;
  /** Keys the checksum. It is the ICE password of a spare, which only one member was sent. */
  key: string;
}

/** Returns undefined if `credentials` need more than `MAX_ROW_COUNT` rows. */
export function encodeRows(credentials: Credentials, { slot, key }: Addressing): Row[] | undefined {
  const layout = findLayout(credentials);
  if (!layout) return undefined;
  const { alphabet, rowCount, rowRadix } = layout;
  const text = credentials.ufrag + credentials.password;
  const digits = Array.from(text, (character) => alphabet.indexOf(character));
  const value = joinDigits(digits, alphabet.length) * CHECKSUM_RADIX + computeChecksum(text, key);
  return splitDigits(value, rowRadix, rowCount).map((digit, index) =>
    unrankRow((digit * rowCount + index) * SLOT_COUNT + slot),
  );
}

/**
 * Of two `rows` with the same slot and index, the later counts. `sample` is any other credentials
 * from the sender's browser: their lengths and alphabet are not sent.
 */
export function decodeRows(
  rows: readonly Row[],
  sample: Credentials,
  { slot, key }: Addressing,
): Credentials | undefined {
  const layout = findLayout(sample);
  if (!layout) return undefined;
  const { alphabet, textLength, rowCount, rowRadix } = layout;
  const digits = Array<number>(rowCount).fill(-1);
  for (const rank of rows.filter(({ length }) => length === ROW_LENGTH).map(rankRow)) {
    if (rank % SLOT_COUNT !== slot) continue;
    const content = Math.floor(rank / SLOT_COUNT);
    digits[content % rowCount] = Math.floor(content / rowCount);
  }
  if (digits.includes(-1)) return undefined;
  const value = joinDigits(digits, rowRadix);
  const text = splitDigits(value / CHECKSUM_RADIX, alphabet.length, textLength)
    .map((digit) => alphabet.charAt(digit))
    .join('');
  if (computeChecksum(text, key) !== value % CHECKSUM_RADIX) return undefined;
  return { ufrag: text.slice(0, sample.ufrag.length), password: text.slice(sample.ufrag.length) };
}

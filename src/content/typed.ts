// Words and numbers as people type them.
import { isRecord } from '../engine/schemas';

/** The same for any letter case, width or spacing. */
export const plain = (typed: string): string =>
  typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_\u200b-\u200d]/g, '');

/** On one line, and free of control characters. */
export const oneLine = (typed: string): string => typed.replace(/\p{Cc}+/gu, ' ').trim();

/** Empty, or a dash that stands for nothing. */
export const isBlank = (typed: string): boolean => /^(?:[-‐–—―−ー]*|n\/a)$/.test(plain(typed));

/** Reads `12`, `１２`, `+12`, `12.0`, `12,0` and `1,200`. */
export function wholeOf(typed: string): number | undefined {
  const text = typed.normalize('NFKC').trim().replace('−', '-');
  const digits = /^([+-]?(?:\d{1,3}(?:,\d{3})+|\d{1,15}))(?:[.,]0{1,2})?$/.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits.replaceAll(',', ''));
}

/** The first of these fields that is there, in any letter case. Give the names in lower case. */
export function field(record: unknown, ...names: string[]): unknown {
  if (!isRecord(record)) return undefined;
  for (const name of names) {
    const key = Object.hasOwn(record, name)
      ? name
      : Object.keys(record).find((one) => one.trim().toLowerCase() === name);
    const value = key === undefined ? undefined : record[key];
    if (value !== undefined && value !== null) return value;
  }
  return undefined;
}

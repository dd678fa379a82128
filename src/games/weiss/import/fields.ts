// Values in other tools' JSON, where numbers may be strings and "none" has many spellings.
import { isBlank, wholeOf } from '../../../content/typed';

/** Empty where the value is one of the ways to write "none". */
export function textOf(value: unknown): string {
  const text = typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
  const isNone = isBlank(text) || /^(?:none|なし)$/i.test(text);
  return isNone ? '' : text.replace(/[^\P{Cc}\n]+/gu, ' ').trim();
}

export const textsOf = (value: unknown): string[] =>
  (Array.isArray(value) ? value : [value]).map(textOf).filter(Boolean);

export function wholeIn(text: string, most: number): number | undefined {
  const value = wholeOf(text);
  return value !== undefined && value >= 0 && value <= most ? value : undefined;
}

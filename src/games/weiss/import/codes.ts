/** A set, a slash, a release, a hyphen and a number, as in `AB/W01-E001`, with whatever suffix. */
export const CODE =
  /(?:\bEN-)?\b[a-z\d]{1,8}\/(?:[a-z\d]{1,8}-){1,2}[a-z]{0,3}\d{1,4}[a-z\d+]{0,6}/i;

/** Full-width letters, and the dashes that word processors and Japanese input put for a hyphen. */
export const tidy = (typed: string): string =>
  typed
    .normalize('NFKC')
    .replace(/[‐‑‒–—−]|(?<=[a-z\d])ー(?=[a-z\d])/gi, '-')
    .replace(/[\u200b-\u200d\ufeff]/g, '')
    .trim();

export const codeKey = (code: string): string => code.toUpperCase();

/** The same for every printing of a card: no foil suffix, art letter or `EN-`. */
export const baseCode = (code: string): string =>
  codeKey(code)
    .replace(/(^|\/)EN-/, '$1')
    .replace(/(-[A-Z]*\d+)[A-Z+][A-Z\d+]*$/, '$1');

/** The same for all cards of one title in one language. English printings have `EN-`, or an E. */
export function getTitleKey(code: string): string {
  const [title = ''] = baseCode(code).split('/');
  return /\bEN-|-[A-Z]?E\d+[^-]*$/i.test(code) ? `${title}/EN` : title;
}

import { Problem, type Text } from '../text';

export const MAX_DICE = 200;
export const MAX_SIDES = 10_000;
export const MAX_NOTATION_LENGTH = 200;

export type Rounding = 'floor' | 'ceil' | 'nearest';
export type Filter = 'KH' | 'KL' | 'DH' | 'DL';
export type Comparator = '=' | '<>' | '<' | '<=' | '>' | '>=';

export interface Dice {
  kind: 'dice';
  count: number;
  sides: number;
  filter?: { kind: Filter; count: number };
}

export type Expression =
  | Dice
  | { kind: 'number'; value: number }
  | { kind: 'negation' | 'brackets'; inner: Expression }
  | { kind: '+' | '-' | '*'; left: Expression; right: Expression }
  | { kind: '/'; left: Expression; right: Expression; rounding: Rounding };

export interface Target {
  comparator: Comparator;
  value: number;
}

export type Formula =
  | { kind: 'sum'; expression: Expression; target?: Target }
  | { kind: 'pool'; dice: Dice[]; target?: Target }
  | { kind: 'd66'; order: 'rolled' | 'ascending' | 'descending' };

export const diceProblems = {
  unreadable: {
    en: 'That is not a roll. Try 2D6+3, 3B6>=4 or D66.',
    ja: 'ダイスとして読めません。例：2D6+3、3B6>=4、D66',
  },
  tooLong: {
    en: `A roll can be at most ${MAX_NOTATION_LENGTH} characters long.`,
    ja: `ダイスの式は${MAX_NOTATION_LENGTH}文字までです。`,
  },
  diceCount: {
    en: `A roll takes from 1 to ${MAX_DICE} dice.`,
    ja: `ダイスの個数は1〜${MAX_DICE}個です。`,
  },
  sides: {
    en: `A die has from 1 to ${MAX_SIDES} sides.`,
    ja: `ダイスの面数は1〜${MAX_SIDES}です。`,
  },
  divisionByZero: { en: 'That roll divides by zero.', ja: '0で割ることはできません。' },
  tooLarge: { en: 'That number is too large to be exact.', ja: '数が大きすぎて計算できません。' },
} satisfies Record<string, Text>;

/** Signs that Japanese keyboards give and that Unicode normalisation leaves alone. */
const SIGNS: Record<string, string> = {
  '≧': '>=',
  '≥': '>=',
  '≦': '<=',
  '≤': '<=',
  '≠': '<>',
  '×': '*',
  '÷': '/',
  '−': '-',
  ー: '-',
};

const toNotation = (word: string): string =>
  word.toUpperCase().replace(/[≧≥≦≤≠×÷−ー]/g, (sign) => SIGNS[sign] ?? sign);

/** Parts what was typed into the formula and the comment after it. */
export function splitComment(typed: string): { notation: string; comment: string } {
  if (typed.length > MAX_NOTATION_LENGTH) throw new Problem(diceProblems.tooLong);
  const [first = '', ...words] = typed.normalize('NFKC').trim().split(/\s+/);
  let notation = toNotation(first);
  // In "2D6 + 3" the spaces begin no comment: reading it so would give a wrong total, unnoticed.
  for (let next = words[0]; next !== undefined; next = words[0]) {
    const part = toNotation(next);
    const continues = /[-+*/<>=(]$/.test(notation) || /^[-+*/<>=!)]/.test(part);
    if (!continues || !/^(?:[-+*/<>=!()\dDBUCRF]|K[HL]|D[HL]|MAX|MIN)+$/.test(part)) break;
    notation += part;
    words.shift();
  }
  return { notation, comment: words.join(' ') };
}

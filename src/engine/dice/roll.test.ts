import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Problem } from '../text';
import { diceProblems } from './notation';
import { parseRoll, resolveRoll } from './roll';

function roll(typed, ...faces) {
  const parsed = parseRoll(typed);
  expect(parsed.sides).toHaveLength(faces.length);
  return resolveRoll(parsed, faces);
}

test.each([
  ['a die has six sides unless it says otherwise', '2D', [6, 5], 11],
  ['one die is rolled unless it says otherwise', 'D12', [12], 12],
  ['products bind tighter than sums', '1+1D8*3', [4], 13],
  ['brackets bind tightest', '(1+1D8)*3', [4], 15],
  ['dice are taken from left to right', '1D8-1D4', [7, 2], 5],
  ['two minus signs add', '1D8--2', [1], 3],
  ['count and sides can be worked out', '(1+1)D(2*4)', [8, 7], 15],
  ['division rounds down', '1D8/3', [8], 2],
  ['division rounds down below zero too', '1D8/-3', [7], -3],
  ['U rounds up', '1D8/3U', [7], 3],
  ['C rounds up', '1D8/3C', [7], 3],
  ['F rounds down', '1D8/3F', [8], 2],
  ['R rounds a half up', '1D8/2R', [5], 3],
  ['R rounds a negative half away from zero', '1D8/-2R', [5], -3],
  ['zero has no sign', '1D8/-9U', [1], 0],
  ['KH keeps the highest', '4D8KH2', [2, 7, 4, 8], 15],
  ['KL keeps the lowest, one by default', '3D8KL', [5, 2, 7], 2],
  ['DH drops the highest', '3D8DH', [5, 2, 7], 7],
  ['DL drops the lowest', '4DDL2', [1, 6, 3, 4], 10],
  ['MAX keeps the highest die', '2D8MAX+1', [3, 6], 7],
  ['MIN keeps the lowest die', '2D8MIN', [3, 6], 3],
  ['a pool counts successes', '2B6+2B10>=5', [5, 4, 10, 1], 2],
  ['D66 reads as rolled', 'D66', [4, 2], 42],
  ['D66S puts the lower die first', 'D66S', [4, 2], 24],
  ['D66D puts the higher die first', 'd66d', [2, 4], 42],
  ['1D66 is one die of 66 sides', '1D66', [60], 60],
  ['a comment follows a space', '1D8 3 goblins', [4], 4],
  ['spaces around an operator begin no comment', '2D6 + 3 to hit', [1, 1], 5],
  ['a comment may begin with a sign', '1D8 -ish', [4], 4],
])('%s', (_, typed, faces, total) => {
  expect(roll(typed, ...faces).total).toBe(total);
});

test.each([
  ['=', [false, true, false]],
  ['<>', [true, false, true]],
  ['<', [true, false, false]],
  ['<=', [true, true, false]],
  ['>', [false, false, true]],
  ['>=', [false, true, true]],
])('a sum compared by %s succeeds or fails', (sign, expected) => {
  expect([3, 4, 5].map((face) => roll(`1D8${sign}2+2`, face).success)).toEqual(expected);
});

test('only a compared sum has a success', () => {
  expect(roll('1D8', 3)).not.toHaveProperty('success');
  expect(roll('1B8>2', 3)).not.toHaveProperty('success');
});

test('full-width input reads the same', () => {
  expect(parseRoll('２ｄ６＋３≧７　命中')).toEqual(parseRoll('2D6+3>=7 命中'));
});

test.each([
  ['42', 'unreadable'],
  ['2+2', 'unreadable'],
  ['2D6>=', 'unreadable'],
  ['2D6x', 'unreadable'],
  ['(1D6)D6', 'unreadable'],
  ['2D6>1D6', 'unreadable'],
  ['0D6', 'diceCount'],
  ['201D6', 'diceCount'],
  ['150D6+51D6', 'diceCount'],
  ['1D10001', 'sides'],
  ['1D0', 'sides'],
  ['1D6/(2-2)', 'divisionByZero'],
  [`${'('.repeat(5000)}1D6`, 'tooLong'],
])('%.20s is refused as %s', (typed, problem) => {
  expect(() => parseRoll(typed)).toThrow(diceProblems[problem].en);
});

test('the limits themselves are allowed', () => {
  expect(parseRoll('200D10000').sides).toHaveLength(200);
});

test('a roll that comes to a division by zero, or an inexact number, is refused', () => {
  expect(() => roll('6/(1D6-1)', 1)).toThrow(diceProblems.divisionByZero.en);
  expect(() => roll('1D6*9007199254740991', 2)).toThrow(diceProblems.tooLarge.en);
});

test('any text gives a whole number or a clear refusal', async () => {
  const piece = fc.constantFrom(
    ...'D B KH DL MAX ( ) + - * / U R >= < = 0 1 2 6 66 9999'.split(' '),
    ' ',
  );
  const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''));
  await fc.assert(
    fc.property(fc.oneof(text, fc.string({ unit: 'binary' })), (typed) => {
      try {
        const parsed = parseRoll(typed);
        return Number.isSafeInteger(resolveRoll(parsed, parsed.sides).total);
      } catch (error) {
        return error instanceof Problem;
      }
    }),
    { numRuns: 5000 },
  );
});

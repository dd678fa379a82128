import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { listOf, nameSchema, wholeNumber } from './schemas';
import { parseTyped } from './tidy';

const effectSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('heal'), amount: wholeNumber(0, 99) }),
  v.strictObject({ kind: v.literal('pushBack'), far: v.optional(v.boolean()) }),
]);
const schema = v.strictObject({
  name: nameSchema,
  maxHp: v.optional(wholeNumber(1, 99), 10),
  place: v.optional(v.union([v.picklist(['front']), v.strictTuple([v.number(), v.number()])])),
  effects: v.optional(v.record(v.string(), listOf(effectSchema, 5))),
});

test('fields and keywords read in any case or width, and numbers in quotes', () => {
  const typed = {
    NAME: 'Ren',
    ' maxhp': '１２',
    place: ['1', 2],
    effects: {
      A: [
        { Kind: 'ＨＥＡＬ', amount: '+3' },
        { kind: ' pushback', far: 'True' },
      ],
    },
  };
  expect(parseTyped(schema, typed)).toEqual({
    name: 'Ren',
    maxHp: 12,
    place: [1, 2],
    effects: {
      A: [
        { kind: 'heal', amount: 3 },
        { kind: 'pushBack', far: true },
      ],
    },
  });
});

test('null leaves an optional field out', () => {
  expect(parseTyped(schema, { name: 'Ren', maxHp: null }).maxHp).toBe(10);
});

test('free text stays as it was typed', async () => {
  const names = fc.oneof(fc.constantFrom('１２', 'FRONT', 'true'), fc.string({ minLength: 1 }));
  await fc.assert(
    fc.property(names, (name) => {
      fc.pre(name === name.trim());
      expect(parseTyped(schema, { name }).name).toBe(name);
    }),
  );
});

test.each([
  ['a field given twice', { name: 'Ren', maxHp: 5, MaxHP: 6 }, /^MaxHP: There is no such field/],
  ['a word for a number', { name: 'Ren', maxHp: 'n/a' }, /^maxHp: .*"n\/a"/],
  ['a name in one language', { name: { en: 'Ren' } }, /^name\.ja: This field is missing/],
  ['an unknown keyword', { name: 'Ren', effects: { a: [{ kind: 'hael' }] } }, /kind: .*"hael"/],
])('%s is refused by its field', (_, typed, message) => {
  expect(() => parseTyped(schema, typed)).toThrow(message);
});

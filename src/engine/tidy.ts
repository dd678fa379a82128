// Makes a typed file read like a clean one, going by the schema that it must pass.
import * as v from 'valibot';
import { isRecord, parseInput } from './schemas';

type Schema = v.GenericSchema;
type Fields = Record<string, Schema>;

/** The parts of Valibot's schemas that say what they hold. A pipe has those of its first schema. */
type Shape = Schema &
  (
    | { type: 'number' | 'boolean' }
    | { type: 'literal'; literal: unknown }
    | { type: 'picklist'; options: unknown[] }
    | { type: 'optional'; wrapped: Schema }
    | { type: 'array'; item: Schema }
    | { type: 'tuple' | 'strict_tuple'; items: Schema[] }
    | { type: 'record'; value: Schema }
    | { type: 'object' | 'strict_object'; entries: Fields }
    | { type: 'variant'; key: string; options: (Schema & { entries?: Fields })[] }
    | { type: 'union'; options: Schema[] }
  );

/**
 * Like `parseInput`, but it takes fields and keywords in any letter case or width, numbers in
 * quotes, and null for a field left out. Free text stays as it was typed.
 */
export const parseTyped = <Output>(
  schema: v.GenericSchema<unknown, Output>,
  file: unknown,
): Output => parseInput(schema, tidy(schema, file));

const plain = (typed: unknown): string => String(typed).normalize('NFKC').trim().toLowerCase();

const spelt = <Word>(typed: unknown, words: readonly Word[]): Word | undefined =>
  typeof typed === 'string' || typeof typed === 'number'
    ? words.find((word) => word === typed || plain(word) === plain(typed))
    : undefined;

function tidy(schema: Schema | undefined, value: unknown): unknown {
  const shape = schema as Shape | undefined;
  switch (shape?.type) {
    case 'number':
      return typeof value === 'string' && /^[-+]?\d+(\.\d+)?$/.test(plain(value))
        ? Number(plain(value))
        : value;
    case 'boolean':
      return spelt(value, [true, false]) ?? value;
    case 'literal':
      return spelt(value, [shape.literal]) ?? value;
    case 'picklist':
      return spelt(value, shape.options) ?? value;
    case 'optional':
      return tidy(shape.wrapped, value);
    case 'array':
      return Array.isArray(value) ? value.map((item) => tidy(shape.item, item)) : value;
    case 'tuple':
    case 'strict_tuple':
      return Array.isArray(value) ? value.map((item, at) => tidy(shape.items[at], item)) : value;
    case 'record':
      return isRecord(value)
        ? Object.fromEntries(
            Object.entries(value).map(([key, item]) => [key, tidy(shape.value, item)]),
          )
        : value;
    case 'object':
    case 'strict_object':
      return tidyFields(shape.entries, value);
    case 'variant':
      return (
        shape.options
          .map(({ entries = {} }) => asOption(entries, shape.key, value))
          .find(Boolean) ?? value
      );
    case 'union':
      if (v.is(shape, value)) return value;
      return (
        shape.options.map((option) => tidy(option, value)).find((one) => v.is(shape, one)) ?? value
      );
    default:
      return value;
  }
}

function tidyFields(fields: Fields, value: unknown): unknown {
  if (!isRecord(value)) return value;
  const given = new Map(
    Object.entries(value).filter(([, item]) => item !== null && item !== undefined),
  );
  return Object.fromEntries(
    [...given].map(([typed, item]) => {
      const key = Object.hasOwn(fields, typed) ? typed : spelt(typed, Object.keys(fields));
      // A field that is given twice keeps its odd spelling, so that the schema names it.
      const isTwice = key !== typed && given.has(key ?? typed);
      return key === undefined || isTwice ? [typed, item] : [key, tidy(fields[key], item)];
    }),
  );
}

/** The value as this option of a variant, if its tag names that option. */
function asOption(fields: Fields, tag: string, value: unknown): unknown {
  const [tidied, tagSchema] = [tidyFields(fields, value), fields[tag]];
  return isRecord(tidied) && tagSchema && v.is(tagSchema, tidied[tag]) ? tidied : undefined;
}

import { utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { hash } from './hash';

/** The salted hash that stands in the log for a value that only one phone knows. */
export type Seal = string;

export interface Opening {
  salt: string;
  value: unknown;
}

/** As JSON. Half the limit of an entry and of a transfer, so that any secret fits both. */
export const MAX_SECRET_BYTES = 1_000_000;

export const secretTooLarge = {
  en: `These cards hold too much text to be hidden: the limit is ${MAX_SECRET_BYTES / 1e6} MB.`,
  ja: `カードの文章が多すぎて、非公開にできません（上限${MAX_SECRET_BYTES / 1e6}MB）。`,
};

export function isSecretTooLarge(value: unknown): boolean {
  const json = JSON.stringify(value);
  // A UTF-16 code unit takes at most three bytes, so most values need no encoding.
  return json.length * 3 > MAX_SECRET_BYTES && utf8ToBytes(json).length > MAX_SECRET_BYTES;
}

export const sealSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
export const saltSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
export const openingSchema = v.object({ salt: saltSchema, value: v.unknown() });

export const sealOf = (opening: Opening): Seal => hash(opening.salt, opening.value);

/** The sealed value, if this opening is the true one and the value fits the schema. */
export function unseal<Value>(
  seal: Seal,
  opening: unknown,
  schema: v.GenericSchema<unknown, Value>,
): Value | undefined {
  if (!v.is(openingSchema, opening) || sealOf(opening) !== seal) return undefined;
  const result = v.safeParse(schema, opening.value);
  return result.success ? result.output : undefined;
}

// Entaku's own file of content: one thing, or the whole library. See docs/content.md.
import * as v from 'valibot';
import type { parseInput } from '../engine/schemas';
import { Problem } from '../engine/text';
import { parseTyped } from '../engine/tidy';
import type { Item, Kind } from './kind';
import { problems, within } from './problems';
import { field } from './typed';

const FORMAT = 'entaku-pack';
const VERSION = 1;
export const PACK_SUFFIX = '.entaku-pack.json';

export interface PackItem {
  kind: string;
  value: unknown;
}

const packSchema = v.object({
  version: v.literal(VERSION),
  items: v.array(v.object({ kind: v.string(), value: v.unknown() })),
});

export const makePack = (items: readonly PackItem[]): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, items }, null, 1);

export const isPack = (file: unknown): boolean => field(file, 'format') === FORMAT;

export function itemsIn(pack: unknown): PackItem[] {
  const version = field(pack, 'version');
  if (typeof version === 'number' && version > VERSION) throw new Problem(problems.newerPack);
  return parseTyped(packSchema, pack).items;
}

export const parsePack = (pack: unknown, kinds: readonly Kind[]): Item[] =>
  parseItems(itemsIn(pack), kinds, parseTyped);

/** Throws a Problem that names the first item with an unknown kind or an invalid value. */
export const parseItems = (
  items: readonly PackItem[],
  kinds: readonly Kind[],
  parseValue: typeof parseInput,
): Item[] =>
  items.map((item, index) =>
    within(problems.item(index + 1), () => {
      const kind = kinds.find(({ id }) => id === item.kind);
      if (!kind) throw new Problem(problems.unknownKind(item.kind));
      return { kind, value: parseValue(kind.schema, item.value) };
    }),
  );

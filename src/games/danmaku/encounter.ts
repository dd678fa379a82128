import * as v from 'valibot';
import { parseTyped } from '../../engine/tidy';
import { type DuelSetup, duelSetupSchema } from './rules/setup';

const fileSchema = v.strictObject({
  ...v.pick(duelSetupSchema, ['options', 'roster']).entries,
  game: v.optional(v.literal('danmaku')),
});

/** A file of characters to pick from, and perhaps options. */
export function readEncounter(file: unknown): DuelSetup {
  const { options, roster } = parseTyped(fileSchema, file);
  return { mode: 'duel', options, roster };
}

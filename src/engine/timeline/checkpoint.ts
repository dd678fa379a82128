import * as v from 'valibot';
import type { Game } from '../game';
import type { GameTypes } from '../ruleset';
import { nameSchema, textSchema } from '../schemas';
import { journalOf } from './journal';
import type { Timeline } from './timeline';

/** What is left of a battle once its rules have changed: its last state and its journal. */
export const checkpointSchema = v.object({
  game: v.string(),
  rules: v.number(),
  title: nameSchema,
  progress: textSchema,
  entries: v.number(),
  fingerprint: v.string(),
  state: v.unknown(),
  journal: v.array(
    v.object({ kind: v.picklist(['game', 'table', 'undone', 'void']), text: textSchema }),
  ),
});

export type Checkpoint = v.InferOutput<typeof checkpointSchema>;

export function createCheckpoint<G extends GameTypes>(table: {
  game: Game<G>;
  timeline: Timeline<G>;
  fingerprint: string;
}): Checkpoint {
  const { game, timeline } = table;
  const { state } = timeline.match;
  return {
    game: game.id,
    rules: game.rules.version,
    title: game.title(state),
    progress: game.progress(state),
    entries: timeline.steps.length,
    fingerprint: table.fingerprint,
    state: structuredClone(state),
    journal: journalOf(game, timeline).map(({ kind, text }) => ({ kind, text })),
  };
}

import type { Game } from '../game';
import type { EntryId } from '../log/log';
import type { GameTypes } from '../ruleset';
import type { Text } from '../text';
import { notes } from './notes';
import type { Step, Timeline } from './timeline';

export interface JournalLine {
  entry: EntryId;
  text: Text;
  kind: 'game' | 'table' | 'undone' | 'void';
}

/** What one entry adds to the journal. */
export function linesOf<G extends GameTypes>(
  game: Game<G>,
  timeline: Timeline<G>,
  { entry, refusal, note, move }: Step<G>,
): JournalLine[] {
  const lines: JournalLine[] = [];
  if (refusal) {
    const text = notes.voided(timeline.nameOf(entry.device), refusal);
    lines.push({ entry: entry.id, kind: 'void', text });
  }
  if (note) lines.push({ entry: entry.id, kind: 'table', text: note });
  const kind = move && timeline.history.inEffect(move) ? 'game' : 'undone';
  for (const event of move?.events ?? []) {
    const text = game.describe(event);
    if (text) lines.push({ entry: entry.id, kind, text });
  }
  return lines;
}

export const journalOf = <G extends GameTypes>(
  game: Game<G>,
  timeline: Timeline<G>,
): JournalLine[] => timeline.steps.flatMap((step) => linesOf(game, timeline, step));

import type { Game } from '../engine/game';
import type { DeviceId, EntryId } from '../engine/log/log';
import type { GameTypes } from '../engine/ruleset';
import type { Text } from '../engine/text';
import { linesOf } from '../engine/timeline/journal';
import type { Step, Timeline } from '../engine/timeline/timeline';

export interface RejectedAction {
  /** The journal's line for it, from when it still counted. */
  what: Text | undefined;
  why: Text;
}

/** Finds this phone's own actions that a merge has made void, so that each is told once. */
export class RejectionTracker<G extends GameTypes> {
  private readonly told = new Set<EntryId>();
  private readonly wording = new Map<EntryId, Text | undefined>();

  constructor(
    private readonly game: Game<G>,
    private readonly timeline: Timeline<G>,
    private readonly device: DeviceId,
  ) {
    // What was void before the battle was opened stands in the journal.
    this.findNewRejections(timeline.steps);
  }

  markReported(id: EntryId): void {
    this.told.add(id);
  }

  /** Notes what own entries did, before they are played again from this position. */
  recordWording(position: number): void {
    for (const step of this.timeline.steps.slice(position)) {
      if (step.entry.device !== this.device || step.refusal) continue;
      this.wording.set(step.entry.id, linesOf(this.game, this.timeline, step)[0]?.text);
    }
  }

  findNewRejections(steps: readonly Step<G>[]): RejectedAction[] {
    return steps.flatMap(({ entry: { id, device, body }, refusal }) => {
      const byDealer = body?.type === 'answer' && body.automatic;
      if (!refusal || device !== this.device || byDealer || this.told.has(id)) return [];
      this.markReported(id);
      return { what: this.wording.get(id), why: refusal };
    });
  }
}

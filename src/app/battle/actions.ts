import type { Move } from '../../engine/match/history';
import type { GameTypes } from '../../engine/ruleset';
import { type JournalLine, linesOf } from '../../engine/timeline/journal';
import type { BattleClient } from '../../client/battle-client';

export type Line = Omit<JournalLine, 'entry'>;

/** The lines of one thing that someone did, with the rolls and reveals that came of it. */
export type Action = Line[];

/** Whether a move only carries out the one before it. */
export const isSequel = (move: Move<GameTypes> | undefined): boolean =>
  move?.input.kind === 'answer' && (move.automatic || move.rolled !== undefined);

/** A table's last actions, oldest first. It reads no further back, however long the battle. */
export function latestActions(
  { game, timeline }: Pick<BattleClient, 'game' | 'timeline'>,
  most: number,
  isWanted: (line: Line) => boolean = () => true,
): Action[] {
  const actions: Action[] = [];
  let lines: Line[] = [];
  timeline.steps.findLast((step, index) => {
    lines.unshift(...linesOf(game, timeline, step).filter(isWanted));
    if (lines.length > 0 && (index === 0 || !isSequel(step.move))) {
      actions.push(lines);
      lines = [];
    }
    return actions.length === most;
  });
  return actions.reverse();
}

import * as v from 'valibot';
import type { GameTypes, Outcome, SeatId } from './ruleset';
import { wholeNumber } from './schemas';
import type { Sealer, Sight } from './secrets/dealer';
import type { Seal } from './secrets/seal';
import type { Name } from './text';

/** A battle that is over, as one phone's seats know it. */
export interface FinishedBattle<G extends GameTypes> {
  setup: G['setup'];
  state: G['state'];
  /** The actions in effect, oldest first. */
  actions: { seat: SeatId; action: G['action'] }[];
  sight: Sight;
}

/** How a game begins again with the same players and content. */
export interface RematchRules<G extends GameTypes> {
  /** The seat that must start it, where the set-up holds that seat's secrets. */
  readonly startingSeat?: SeatId;
  getSideName(side: string): Name;
  createSetup(finished: FinishedBattle<G>, seal: Sealer): G['setup'];
  /** The action by which a seat brings what it played last time into the rematch at `state`. */
  createEntry?(
    finished: FinishedBattle<G>,
    state: G['state'],
    seat: SeatId,
    seal: Sealer,
  ): G['action'] | undefined;
}

/** The same value under a new seal. One that `sight` does not show stays as it is. */
export function sealAgain(old: Seal, seat: SeatId, sight: Sight, seal: Sealer): Seal {
  const opening = sight.opening(old);
  return opening ? seal(seat, opening.value) : old;
}

const battleCount = wholeNumber(0, 1_000_000);

const scoreSchema = v.object({
  wins: v.record(v.pipe(v.string(), v.maxLength(100)), battleCount),
  draws: battleCount,
});

/** The battle that a rematch follows, and the results up to and including that one. */
export const seriesSchema = v.object({
  previous: v.pipe(v.string(), v.regex(/^[\w-]{16}$/)),
  score: scoreSchema,
});

export type Score = v.InferOutput<typeof scoreSchema>;
export type Series = v.InferOutput<typeof seriesSchema>;

export function addOutcome(score: Score | undefined, { winner }: Outcome): Score {
  const { wins, draws } = score ?? { wins: {}, draws: 0 };
  return winner === undefined
    ? { wins, draws: draws + 1 }
    : { wins: { ...wins, [winner]: (wins[winner] ?? 0) + 1 }, draws };
}

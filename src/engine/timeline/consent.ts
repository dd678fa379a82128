import type { DeviceId, Entry } from '../log/log';
import type { Move } from '../match/history';
import { refusals } from '../refusals';
import type { GameTypes, Stamp } from '../ruleset';
import { type Body, type BodyOf, referenceIn } from './body';
import { notes } from './notes';
import type { Motion, Ruling } from './standing';
import type { Timeline } from './timeline';

/** The vote that carried a motion, and all who agreed to it. */
export type Consent = Stamp & { device: DeviceId; agreed: readonly DeviceId[] };

/** Those who have yet to agree. A deciding seat may have moved since a motion was put. */
export const listAwaited = (deciders: DeviceId[], consent: Consent | undefined): DeviceId[] =>
  deciders.filter((device) => !consent?.agreed.includes(device));

/** Who must agree to this phone's undo or correction: the referee, or else the other side. */
export function decidersFor<G extends GameTypes>(
  timeline: Timeline<G>,
  device: DeviceId,
  holders = timeline.standing.holders,
): DeviceId[] {
  const held = timeline.seats.flatMap((seat) => {
    const holder = holders.get(seat.id);
    return holder === undefined ? [] : [{ ...seat, holder }];
  });
  const referees = held.filter((seat) => seat.referee);
  const ownSides = new Set(held.filter((seat) => seat.holder === device).map((seat) => seat.side));
  // A phone with seats on both sides speaks for neither.
  const opponents = held.filter((seat) => ownSides.size > 1 || !ownSides.has(seat.side));
  const deciding = referees.length > 0 ? referees : opponents;
  return [...new Set(deciding.map((seat) => seat.holder))].filter((other) => other !== device);
}

/** Taking a seat gives no say over earlier moves: whoever had that say must still agree. */
export function getUndoDeciders<G extends GameTypes>(
  timeline: Timeline<G>,
  device: DeviceId,
  firstUndone: Move<G>,
): DeviceId[] {
  const { holders, formerHolders } = timeline.standing;
  const atMove = timeline.steps.findLast(({ move }) => move === firstUndone)?.standing;
  const sinceMove = [...formerHolders.slice(atMove?.formerHolders.length), holders];
  return [...new Set(sinceMove.flatMap((each) => decidersFor(timeline, device, each)))];
}

/** Puts an entry to the vote, in place of any earlier request from the same phone. */
export function propose<G extends GameTypes>(timeline: Timeline<G>, motion: Motion): Ruling<G> {
  const others = timeline.standing.motions.filter(
    ({ entry }) => entry.device !== motion.entry.device,
  );
  return { changes: { motions: [...others, motion] }, note: motion.request };
}

export function judgeVote<G extends GameTypes>(
  timeline: Timeline<G>,
  vote: Entry<BodyOf<'vote'>>,
  judge: (timeline: Timeline<G>, entry: Entry<Body>, consent: Consent) => Ruling<G>,
): Ruling<G> {
  const { motions } = timeline.standing;
  const motion = motions.find(({ entry }) => entry.id === referenceIn(vote, vote.body.motion));
  if (!motion) return { refusal: refusals.stale };
  const others = motions.filter((other) => other !== motion);
  const voter = timeline.titleOf(vote.device);

  if (vote.device === motion.entry.device && !vote.body.agree) {
    return { changes: { motions: others }, note: notes.withdrew(voter) };
  }
  if (!motion.awaiting.includes(vote.device)) return { refusal: refusals.notYourVote };
  if (!vote.body.agree) return { changes: { motions: others }, note: notes.declined(voter) };

  const awaiting = motion.awaiting.filter((device) => device !== vote.device);
  const agreed = [...(motion.agreed ?? []), vote.device];
  if (awaiting.length > 0) {
    const changes = { motions: [...others, { ...motion, awaiting, agreed }] };
    return { changes, note: notes.agreed(voter) };
  }
  const carried = judge(timeline, motion.entry, { ...vote, agreed });
  if (carried.refusal) return { changes: { motions: others }, note: carried.refusal };
  const left = (carried.changes?.motions ?? motions).filter((other) => other !== motion);
  return { note: notes.agreed(voter), ...carried, changes: { ...carried.changes, motions: left } };
}

import type { DeviceId, Entry, EntryId } from '../log/log';
import { refusals } from '../refusals';
import type { GameTypes, Seat, SeatId } from '../ruleset';
import type { BodyOf } from './body';
import { type Consent, propose } from './consent';
import { notes } from './notes';
import { type Ruling, withMember } from './standing';
import type { Timeline } from './timeline';

export const lastEntryOf = (timeline: Timeline, device: DeviceId): EntryId =>
  timeline.steps.findLast(({ entry }) => entry.device === device)?.entry.id ?? 0;

export function judgeSetup<G extends GameTypes>(
  { standing }: Timeline<G>,
  { device, body }: Entry<BodyOf<'setup'>>,
): Ruling<G> {
  if (standing.members.length > 0) return { refusal: refusals.stale };
  const holders = new Map(body.seats.map((seat) => [seat, device]));
  return { changes: { members: withMember([], device), holders } };
}

export function judgeJoin<G extends GameTypes>(
  timeline: Timeline<G>,
  { device, body }: Entry<BodyOf<'join'>>,
): Ruling<G> {
  const before = timeline.standing.members;
  const members = withMember(before, device, body.name);
  const newcomer = members[before.length];
  const note = newcomer
    ? notes.joined(newcomer.name)
    : body.name === undefined
      ? undefined
      : notes.renamed(timeline.nameOf(device), body.name);
  return { changes: { members }, note };
}

export function judgeSit<G extends GameTypes>(
  timeline: Timeline<G>,
  entry: Entry<BodyOf<'sit'>>,
  consent?: Consent,
): Ruling<G> {
  const { standing } = timeline;
  const { device, body } = entry;
  const seat = timeline.seats.find(({ id }) => id === body.seat);
  if (!seat) return { refusal: refusals.noSuchSeat };
  const holder = standing.holders.get(seat.id);
  if (holder !== body.holder?.device || holder === device) return { refusal: refusals.seatTaken };
  if (seat.teammateOf !== undefined) {
    return judgeTeammate(timeline, entry, seat, seat.teammateOf, consent);
  }

  const name = timeline.nameOf(device);
  const holders = new Map(standing.holders).set(seat.id, device);
  const formerHolders = [...standing.formerHolders, standing.holders];
  if (holder === undefined || seat.open) {
    return { changes: { holders, formerHolders }, note: notes.sat(name, seat.name) };
  }

  // A phone that was itself cut off cannot unseat someone who played on meanwhile.
  const isTakeover = !body.deciders.includes(holder);
  if (isTakeover && lastEntryOf(timeline, holder) !== body.holder?.lastEntry) {
    return { refusal: refusals.holderPresent };
  }
  if (!consent && body.deciders.length > 0) {
    const request = notes.asksForSeat(name, seat.name, isTakeover);
    return propose(timeline, { entry, awaiting: body.deciders, request });
  }

  // The seat's teammates are owed its secrets by whoever holds it.
  const handovers = standing.handovers.flatMap((handover) => {
    if (handover.seat !== seat.id) return handover;
    return handover.via === undefined ? [] : { ...handover, from: device };
  });
  if (isTakeover) {
    const note = notes.tookOver(name, seat.name, seat.secret ?? false);
    return { changes: { holders, formerHolders, handovers }, note };
  }
  if (seat.secret && body.publicKey !== undefined) {
    handovers.push({ seat: seat.id, from: holder, to: device, publicKey: body.publicKey });
  }
  return { changes: { holders, handovers }, note: notes.sat(name, seat.name) };
}

/** Gives the fork's author every other phone's seat, or frees it where it falls to one of those. */
export function applyFork<G extends GameTypes>(timeline: Timeline<G>, device: DeviceId): Ruling<G> {
  const { standing, history } = timeline;
  const holders = new Map<SeatId, DeviceId>();
  for (const { id, fallback } of timeline.seats) {
    const holder = standing.holders.get(id);
    if (holder === device || (holder !== undefined && !fallback)) holders.set(id, device);
  }
  const members = withMember(standing.members, device);
  const undoFloor = history.moves.length;
  return {
    changes: { members, holders, undoFloor, handovers: [], motions: [], redo: undefined },
    note: notes.forked(members.find((member) => member.device === device)?.name ?? notes.stranger),
  };
}

/** The seat comes with a team's secrets, so it is never free for the taking. */
function judgeTeammate<G extends GameTypes>(
  timeline: Timeline<G>,
  entry: Entry<BodyOf<'sit'>>,
  seat: Seat,
  captainSeat: SeatId,
  consent?: Consent,
): Ruling<G> {
  const { standing } = timeline;
  const {
    device,
    body: { publicKey },
  } = entry;
  const captain = standing.holders.get(captainSeat);
  if (captain === undefined) return { refusal: refusals.captainFirst };
  const name = timeline.nameOf(device);
  if (captain !== device && captain !== consent?.device) {
    if (consent) return { refusal: refusals.stale };
    const request = notes.asksToJoinTeam(name, seat.name);
    return propose(timeline, { entry, awaiting: [captain], request });
  }
  const holders = new Map(standing.holders).set(seat.id, device);
  const handovers = standing.handovers.filter(({ via }) => via !== seat.id);
  if (publicKey !== undefined) {
    handovers.push({ seat: captainSeat, from: captain, to: device, publicKey, via: seat.id });
  }
  return { changes: { holders, handovers }, note: notes.sat(name, seat.name) };
}

export function judgeStand<G extends GameTypes>(
  timeline: Timeline<G>,
  { device, body }: Entry<BodyOf<'stand'>>,
): Ruling<G> {
  const holders = new Map(timeline.standing.holders);
  if (holders.get(body.seat) !== device) return { refusal: refusals.notYourSeat };
  if (timeline.seats.some(({ id, secret }) => id === body.seat && secret)) {
    return { refusal: refusals.seatHasSecrets };
  }
  holders.delete(body.seat);
  const note = notes.stood(timeline.nameOf(device), timeline.seatName(body.seat));
  const handovers = timeline.standing.handovers.filter(({ via }) => via !== body.seat);
  return { changes: { holders, handovers }, note };
}

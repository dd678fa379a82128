import type { DeviceId, Entry, EntryId } from '../log/log';
import type { Move } from '../match/history';
import type { GameTypes, Seat, SeatId } from '../ruleset';
import type { Opening, Seal } from '../secrets/seal';
import type { Name, Text } from '../text';
import type { BodyOf } from './body';

export type Holders = ReadonlyMap<SeatId, DeviceId>;

export interface Member {
  device: DeviceId;
  name: Name;
}

/** An undo, a correction or a change of seat that waits for others' consent. */
export interface Motion {
  entry: Entry<BodyOf<'undo' | 'act' | 'sit'>>;
  awaiting: readonly DeviceId[];
  agreed?: readonly DeviceId[];
  /** Who asks for what, in words. */
  request: Text;
}

/** The secrets of a seat, due by agreement to its new holder or to a teammate. */
export interface Handover {
  seat: SeatId;
  from: DeviceId;
  to: DeviceId;
  publicKey: string;
  /** The teammate's seat: new secrets follow for as long as they hold it. */
  via?: SeatId;
}

export interface Redo<G extends GameTypes> {
  move: Move<G> | undefined;
  by: DeviceId;
  seat: SeatId | undefined;
  earlier: Redo<G> | undefined;
}

/** How the table stands after an entry. It is never mutated, so going back is picking an old one. */
export interface Standing<G extends GameTypes = GameTypes> {
  readonly members: readonly Member[];
  readonly holders: Holders;
  /** The holders before each seat was taken with no holder's consent, oldest first. */
  readonly formerHolders: readonly Holders[];
  /** How many moves precede the latest fork. They cannot be undone. */
  readonly undoFloor: number;
  readonly handovers: readonly Handover[];
  readonly motions: readonly Motion[];
  /** The last move in effect. */
  readonly tip: Move<G> | undefined;
  readonly redo: Redo<G> | undefined;
  /** The seats that have confirmed the result. */
  readonly confirmed: readonly SeatId[];
  readonly opened: Readonly<Record<Seal, Opening>>;
  /** The decks whose openings are in the log although the game was not settled. */
  readonly exposed: readonly Seal[];
}

export const emptyStanding = {
  members: [],
  holders: new Map<SeatId, DeviceId>(),
  formerHolders: [],
  undoFloor: 0,
  handovers: [],
  motions: [],
  tip: undefined,
  redo: undefined,
  confirmed: [],
  opened: {},
  exposed: [],
} satisfies Standing;

export const tipId = (standing: Standing): EntryId => standing.tip?.stamp.id ?? 0;

/** What an entry did: it is void for a reason, or it changed the standing. */
export type Ruling<G extends GameTypes> =
  | { refusal: Text }
  | { refusal?: undefined; changes?: Partial<Standing<G>>; note?: Text; move?: Move<G> };

/** Who plays a seat: its holder, or else whoever plays its fallback. */
export function playerOf(
  holders: Holders,
  seats: () => readonly Seat[],
  seat: SeatId,
): DeviceId | undefined {
  const holder = holders.get(seat);
  if (holder !== undefined) return holder;
  const fallback = seats().find(({ id }) => id === seat)?.fallback;
  return fallback === undefined ? undefined : playerOf(holders, seats, fallback);
}

export function withMember(
  members: readonly Member[],
  device: DeviceId,
  name?: string,
): readonly Member[] {
  const index = members.findIndex((member) => member.device === device);
  if (index >= 0) return name === undefined ? members : members.with(index, { device, name });
  const number = members.length + 1;
  return [...members, { device, name: name ?? { en: `Player ${number}`, ja: `参加者${number}` } }];
}

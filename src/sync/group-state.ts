// What the phones of a group share besides battles. Any two states, whole or partial, merge alike in
// any order.
import * as v from 'valibot';
import { listOf, MAX_NAME_LENGTH, nameSchema, wholeNumber } from '../engine/schemas';
import { isDeviceId, MAX_PHONES } from '../transport/limits';

export const MAX_MEMBERS = MAX_PHONES;
/** Older battles leave the list, and stay on the phones that have them. */
export const MAX_LISTED_BATTLES = 1000;
/** Of rotations, and of member records with the former ones. */
const MAX_HISTORY_LENGTH = 1000;

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const word = v.pipe(v.string(), v.maxLength(100));
const device = v.pipe(v.string(), v.check(isDeviceId));
const battleId = v.pipe(v.string(), v.regex(/^[\w-]{16}$/));

/** The text that was set last, by table time. */
const labelSchema = v.object({
  text: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
  time: count,
});

const memberSchema = v.object({
  device,
  publicKey: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)),
  /** Rises with each admission and removal, and is odd while the phone is removed. */
  generation: count,
  /** The latest rotation that kept it. One that a rotation did not know of is not admitted. */
  epoch: count,
  name: v.optional(labelSchema),
});

const listingSchema = v.object({
  id: battleId,
  game: word,
  title: nameSchema,
  /** The table time at which the battle's own time is 0. */
  origin: v.pipe(v.number(), v.safeInteger()),
  listedAt: count,
  listedBy: device,
  /** The battle that it is a rematch of. */
  previous: v.optional(battleId),
  /** The seats that nobody held when it was listed. */
  freeSeats: listOf(v.object({ id: word, name: nameSchema }), 64),
});

export const groupStateSchema = v.object({
  name: v.optional(labelSchema),
  /** Each reset of the invitation, and each removal, adds a secret. */
  rotations: listOf(v.object({ epoch: count, secret: word }), MAX_HISTORY_LENGTH),
  members: listOf(memberSchema, MAX_HISTORY_LENGTH),
  /** The oldest first. */
  battles: listOf(listingSchema, MAX_LISTED_BATTLES),
});

export type GroupState = v.InferOutput<typeof groupStateSchema>;
export type Member = v.InferOutput<typeof memberSchema>;
export type BattleListing = v.InferOutput<typeof listingSchema>;
type Label = v.InferOutput<typeof labelSchema>;

export const EMPTY_GROUP_STATE: GroupState = { rotations: [], members: [], battles: [] };

const getEpoch = ({ rotations }: GroupState): number => rotations.at(-1)?.epoch ?? 0;

export function listMembers(state: GroupState): Member[] {
  const currentEpoch = getEpoch(state);
  return state.members.filter(
    ({ generation, epoch }) => generation % 2 === 0 && epoch >= currentEpoch,
  );
}

const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

function mergeLabels(a: Label | undefined, b: Label | undefined): Label | undefined {
  if (!a || !b) return a ?? b;
  return (a.time - b.time || compareText(a.text, b.text)) >= 0 ? a : b;
}

function mergeMembers(a: Member, b: Member): Member {
  const order =
    a.generation - b.generation || a.epoch - b.epoch || compareText(a.publicKey, b.publicKey);
  const [later, name] = [order >= 0 ? a : b, mergeLabels(a.name, b.name)];
  return later.name === name ? later : { ...later, name };
}

const mergeListings = (a: BattleListing, b: BattleListing): BattleListing =>
  (a.listedAt - b.listedAt || compareText(a.listedBy, b.listedBy)) <= 0 ? a : b;

function mergeLists<Item>(
  items: Item[],
  getKey: (item: Item) => string,
  merge: (a: Item, b: Item) => Item,
  getRank: (item: Item) => number,
): Item[] {
  const merged = new Map<string, Item>();
  for (const item of items) {
    const earlier = merged.get(getKey(item));
    merged.set(getKey(item), earlier ? merge(earlier, item) : item);
  }
  return [...merged.values()].sort(
    (a, b) => getRank(a) - getRank(b) || compareText(getKey(a), getKey(b)),
  );
}

/** Whatever `change` leaves as it was keeps its identity, which `diffGroupStates` relies on. */
export function mergeGroupStates(state: GroupState, change: Partial<GroupState>): GroupState {
  const { rotations = [], members = [], battles = [] } = change;
  return {
    name: mergeLabels(state.name, change.name),
    rotations: mergeLists(
      [...state.rotations, ...rotations],
      ({ epoch, secret }) => `${epoch} ${secret}`,
      (earlier) => earlier,
      ({ epoch }) => epoch,
    ).slice(-MAX_HISTORY_LENGTH),
    members: mergeLists(
      [...state.members, ...members],
      (member) => member.device,
      mergeMembers,
      ({ epoch }) => epoch,
    ).slice(-MAX_HISTORY_LENGTH),
    battles: mergeLists(
      [...state.battles, ...battles],
      ({ id }) => id,
      mergeListings,
      ({ listedAt }) => listedAt,
    ).slice(-MAX_LISTED_BATTLES),
  };
}

/** The part of `after` that a merge added to `before`, if there is any. */
export function diffGroupStates(before: GroupState, after: GroupState): GroupState | undefined {
  const listAdded = <Item>(earlier: Item[], later: Item[]): Item[] => {
    const known = new Set(earlier);
    return later.filter((item) => !known.has(item));
  };
  const diff = {
    name: after.name === before.name ? undefined : after.name,
    rotations: listAdded(before.rotations, after.rotations),
    members: listAdded(before.members, after.members),
    battles: listAdded(before.battles, after.battles),
  };
  const addedCount = diff.rotations.length + diff.members.length + diff.battles.length;
  return diff.name || addedCount > 0 ? diff : undefined;
}

/** The change that replaces the invitation, and keeps every member but `removedDevice`. */
export function createRotation(
  state: GroupState,
  secret: string,
  removedDevice?: string,
): Partial<GroupState> {
  const epoch = getEpoch(state) + 1;
  const members = listMembers(state).map((member) =>
    member.device === removedDevice
      ? { ...member, generation: member.generation + 1 }
      : { ...member, epoch },
  );
  return { rotations: [{ epoch, secret }], members };
}

/** The change that makes a phone a member, under `publicKey`. */
export function createAdmission(
  state: GroupState,
  admitted: Pick<Member, 'device' | 'publicKey'>,
): Partial<GroupState> {
  const earlier = state.members.find((member) => member.device === admitted.device)?.generation;
  const generation = earlier === undefined ? 0 : earlier + 2 - (earlier % 2);
  return { members: [{ ...admitted, generation, epoch: getEpoch(state) }] };
}

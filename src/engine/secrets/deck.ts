import { itemAt, range, sum } from '../lists';
import { shuffled } from '../random';
import type { SeatId } from '../ruleset';
import { dataKey, hashToNumber, sameData } from './hash';
import type { Opening, Seal } from './seal';

/** An opaque number for one card of one deck. A shuffle retires it and issues another. */
export type Handle = number;

/** All that the table knows of a sealed list of cards. It lives in a game's state. */
export interface Deck<Face = unknown> {
  owner: SeatId;
  /** Seals the list of faces, one per card. Its salt is the secret behind every shuffle. */
  seal: Seal;
  /** Given by another seat after the seal, so that the owner cannot choose an order. */
  nonce: string;
  size: number;
  /** The handles that each shuffle took in. */
  shuffles: Handle[][];
  /** Each different face that has been shown. */
  faces: Face[];
  /** By handle: an index into `faces`, or who has seen the card short of that. */
  exposure: (number | 'owner' | 'nobody')[];
  /** Where the latest takeover found the deck. The seal and the nonce speak only of what came since. */
  takeover?: { shuffles: number; issued: number; shown: Handle[]; unseen: Handle[] };
}

/** A deck whose cards, in an order nobody chose, are the handles from 0 to `size - 1`. */
export function makeDeck<Face>(
  commitment: Pick<Deck, 'owner' | 'seal' | 'nonce' | 'size'>,
): Deck<Face> {
  const exposure = Array<'nobody'>(commitment.size).fill('nobody');
  return { ...commitment, shuffles: [], faces: [], exposure };
}

export function shuffle(deck: Deck, handles: readonly Handle[]): Handle[] {
  deck.shuffles.push([...handles]);
  return handles.map(() => deck.exposure.push('nobody') - 1);
}

/** The handles that no shuffle has retired: one for each card. */
export function liveHandles(deck: Deck): Handle[] {
  const retired = new Set(deck.shuffles.flat());
  return range(deck.exposure.length).filter((handle) => !retired.has(handle));
}

/**
 * Puts a deck whose secret is lost under a new seal of the whole list. Cards that are face up stay
 * as they are, and the others are dealt anew behind the same handles, so no zone has to change.
 */
export function redeal(deck: Deck, { seal, nonce }: Pick<Deck, 'seal' | 'nonce'>): void {
  const { shown, unseen } = partitionHandles(deck);
  const takeover = { shuffles: deck.shuffles.length, issued: deck.exposure.length, shown, unseen };
  Object.assign(deck, { seal, nonce, takeover });
}

function partitionHandles(deck: Deck): { shown: Handle[]; unseen: Handle[] } {
  const live = liveHandles(deck);
  const shown = live.filter((handle) => shownFace(deck, handle) !== undefined);
  return { shown, unseen: live.filter((handle) => !shown.includes(handle)) };
}

/**
 * The deck's list, so ordered that a `redeal` under this salt and nonce leaves the cards that their
 * owner has seen where they are, and shuffles the rest.
 */
export function arrangeRedeal(
  deck: Deck,
  opening: Opening,
  { salt, nonce }: { salt: string; nonce: string },
): unknown[] {
  const { shown, unseen } = partitionHandles(deck);
  const shuffler = remembering(secretShuffler);
  const getFace = (handle: Handle): unknown => faceBehind(deck, handle, opening, shuffler);
  const isKnown = (handle: Handle): boolean => deck.exposure[handle] === 'owner';
  const order = secretShuffler(salt, nonce, 0, unseen.length);
  const unknownFaces = unseen.filter((handle) => !isKnown(handle)).map(getFace);
  const arranged = unseen.map((_, listIndex) => {
    const handle = itemAt(unseen, order.indexOf(listIndex));
    return isKnown(handle) ? getFace(handle) : unknownFaces.pop();
  });
  return [...facesOf(deck, shown), ...arranged];
}

/** Whether a successor's list could be this deck's: as long, and with every card that is face up. */
export const listFits = (deck: Deck, list: readonly unknown[]): boolean =>
  list.length === deck.size && without(list, facesOf(deck, liveHandles(deck))).missing === 0;

const facesOf = <Face>(deck: Deck<Face>, handles: readonly Handle[]): Face[] =>
  handles.flatMap((handle) => shownFace(deck, handle) ?? []);

function without<Face>(list: readonly Face[], faces: Face[]): { left: Face[]; missing: number } {
  const wanted = faces.map(dataKey);
  const left = list.filter((face) => {
    const index = wanted.length > 0 ? wanted.indexOf(dataKey(face)) : -1;
    if (index >= 0) wanted.splice(index, 1);
    return index < 0;
  });
  return { left, missing: wanted.length };
}

export function shownFace<Face>(
  deck: Pick<Deck<Face>, 'faces' | 'exposure'>,
  handle: Handle,
): Face | undefined {
  const exposure = deck.exposure[handle];
  return typeof exposure === 'number' ? deck.faces[exposure] : undefined;
}

const keys = new WeakMap<object, string | undefined>();

/** A match never changes a face, so each is turned into text once. */
function keyOf(face: unknown): string | undefined {
  if (typeof face !== 'object' || face === null) return dataKey(face);
  if (!keys.has(face)) keys.set(face, dataKey(face));
  return keys.get(face);
}

export function indexOfFace(deck: Deck, face: unknown): number {
  const key = keyOf(face);
  return deck.faces.findIndex((known) => keyOf(known) === key);
}

export function show<Face>(deck: Deck<Face>, handle: Handle, face: Face): void {
  const same = deck.faces.indexOf(face);
  const known = same < 0 ? indexOfFace(deck, face) : same;
  deck.exposure[handle] = known < 0 ? deck.faces.push(face) - 1 : known;
}

/** The order that a deck's nth shuffle gives, as positions in what went in. Dealing is number 0. */
export type Shuffler = (salt: string, nonce: string, shuffle: number, length: number) => number[];

export const secretShuffler: Shuffler = (salt, nonce, shuffle, length) =>
  shuffled(range(length), (bound) => hashToNumber(salt, nonce, shuffle, bound) % bound);

/** A shuffler that works each order out once. */
export function remembering(shuffler: Shuffler): Shuffler {
  const orders = new Map<string, number[]>();
  return (...shuffle) => {
    const key = shuffle.join();
    const order = orders.get(key) ?? shuffler(...shuffle);
    orders.set(key, order);
    return order;
  };
}

/**
 * The face behind a handle, traced back through the shuffles to the deal. Only a holder of the
 * opening can work this out. A handle that was retired before a takeover has none.
 */
export function faceBehind<Face>(
  deck: Deck<Face>,
  handle: Handle,
  opening: Opening,
  shuffler: Shuffler,
): Face | undefined {
  const { takeover, nonce, size } = deck;
  const placeOf = (shuffle: number, length: number, index: number): number =>
    itemAt(shuffler(opening.salt, nonce, shuffle, length), index);
  const shuffles = deck.shuffles.slice(takeover?.shuffles);
  let issued = (takeover?.issued ?? size) + sum(shuffles.map(({ length }) => length));
  if (handle < 0 || handle >= issued) return undefined;
  for (let number = shuffles.length; number > 0; number--) {
    const taken = itemAt(shuffles, number - 1);
    issued -= taken.length;
    if (handle >= issued) handle = itemAt(taken, placeOf(number, taken.length, handle - issued));
  }

  const list = opening.value as Face[];
  if (!takeover) return list[placeOf(0, size, handle)];
  const { shown, unseen } = takeover;
  if (shown.includes(handle)) return shownFace(deck, handle);
  if (!unseen.includes(handle)) return undefined;
  const { left } = without(list, facesOf(deck, shown));
  return left[placeOf(0, unseen.length, unseen.indexOf(handle))];
}

/** The check at the end: was every card shown under this seal the one that its secret puts there? */
export function revealsWereTrue(deck: Deck, opening: Opening): boolean {
  const list = opening.value;
  if (!Array.isArray(list) || list.length !== deck.size || list.includes(undefined)) return false;
  if (without(list, facesOf(deck, deck.takeover?.shown ?? [])).missing > 0) return false;
  const shuffler = remembering(secretShuffler);
  return deck.exposure.every((_, handle) => {
    const [shown, dealt] = [shownFace(deck, handle), faceBehind(deck, handle, opening, shuffler)];
    return shown === undefined || dealt === undefined || sameData(shown, dealt);
  });
}

// The cards in play, as a function of the taps that both players made. The order in which the taps
// reached the log plays no part in it.
import { itemAt, range } from '../../../engine/lists';
import type { EntryId } from '../../../engine/log/log';
import type { Handle } from '../../../engine/secrets/deck';
import { type Both, both, type Side, SIDES } from './sides';

export const AREAS = 3;
/** Between two countdowns. Past it, the battle can only be ended. */
export const MAX_TAPS = 1000;

/** The calls that stop play. The earliest says why, and the other phone follows it. */
export const HALTS = ['declare', 'stall', 'agree', 'drop', 'follow'] as const;
/** `stuck` tells of having no legal play; `offer` asks for a restart, or takes that back. */
export const CALLS = [...HALTS, 'stuck', 'offer', 'draw'] as const;

export type Halt = (typeof HALTS)[number];
export type Call = (typeof CALLS)[number];

export const isHalt = (call: Call): call is Halt => HALTS.some((halt) => halt === call);

/** Names the tap that last changed an area. */
export type Mark = number;
export const UNTOUCHED: Mark = -1;

export interface Laid {
  owner: Side;
  handle: Handle;
  /** Its ! ability has resolved. */
  fired?: boolean;
}

export interface Spot {
  area: number;
  mark: Mark;
}

export interface Field {
  /** Each pile from the bottom up. */
  areas: Laid[][];
  hands: Both<Handle[]>;
  /** What is left of each deck, top first. */
  stocks: Both<Handle[]>;
  marks: Mark[];
  lastDeed: Both<Spot | 'retrieved' | null>;
  /** The taps that came too late. */
  beaten: Mark[];
  halt: { side: Side; call: Halt } | null;
}

/** A card's move holds the spot as its player saw it. */
export type Deed =
  | (Spot & { type: 'play'; card: Handle })
  | (Spot & { type: 'retrieve' })
  | { type: 'call'; call: Call };

export interface Tap {
  side: Side;
  /** How many taps this side made before it. */
  nth: number;
  seen: number;
  time: number;
  id: EntryId;
  deed: Deed;
  /** The cards that its player drew with it. They have seen them, so the draw always stands. */
  draws: number;
}

export const markOf = ({ side, nth }: Tap): Mark => nth * 2 + SIDES.indexOf(side);

export const topOf = (field: Field, area: number): Laid | undefined => field.areas[area]?.at(-1);

/** These cards, with no race begun. */
export const fieldOf = (cards: Pick<Field, 'areas' | 'hands' | 'stocks'>): Field => ({
  areas: cards.areas.map((pile) => [...pile]),
  hands: both((side) => [...cards.hands[side]]),
  stocks: both((side) => [...cards.stocks[side]]),
  marks: range(AREAS).map(() => UNTOUCHED),
  lastDeed: both(() => null),
  beaten: [],
  halt: null,
});

export const dealtField = (stocks: Both<Handle[]>): Field =>
  fieldOf({ areas: range(AREAS).map(() => []), hands: both(() => []), stocks });

export function draw(field: Field, side: Side, count: number): void {
  field.hands[side].push(...field.stocks[side].splice(0, count));
}

export function lay(field: Field, side: Side, card: Handle, { area, mark }: Spot): void {
  field.hands[side] = field.hands[side].filter((held) => held !== card);
  itemAt(field.areas, area).push({ owner: side, handle: card });
  field.marks[area] = mark;
  field.lastDeed[side] = { area, mark };
}

export function fieldAfter(opening: Field, taps: readonly Tap[]): Field {
  const field = { ...fieldOf(opening), lastDeed: { ...opening.lastDeed } };
  for (const tap of taps) apply(field, tap);
  return field;
}

function apply(field: Field, tap: Tap): void {
  const { side, deed } = tap;
  draw(field, side, tap.draws);
  if (deed.type === 'call') {
    if (isHalt(deed.call)) field.halt ??= { side, call: deed.call };
    return;
  }

  const { area } = deed;
  const mark = markOf(tap);
  const isAsSeen = !field.halt && field.marks[area] === deed.mark;
  field.lastDeed[side] = null;
  if (isAsSeen && deed.type === 'retrieve') {
    const taken = itemAt(field.areas, area).splice(-1);
    field.hands[side].push(...taken.map(({ handle }) => handle));
    field.marks[area] = mark;
    field.lastDeed[side] = 'retrieved';
  } else if (isAsSeen && deed.type === 'play' && field.hands[side].includes(deed.card)) {
    lay(field, side, deed.card, { area, mark });
  } else {
    field.beaten.push(mark);
  }
}

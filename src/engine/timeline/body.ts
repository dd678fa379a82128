import * as v from 'valibot';
import { MAX_NOTATION_LENGTH } from '../dice/notation';
import type { Entry } from '../log/log';
import { seriesSchema } from '../rematch';
import { listOf, typedName, wholeNumber } from '../schemas';
import { openingSchema, sealSchema } from '../secrets/seal';

/** The version of entries and saved files. Each game's rules have a version of their own. */
export const FORMAT_VERSION = 2;

const word = v.pipe(v.string(), v.maxLength(100));
const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
/** An entry's id. Nearly always it is the first parent's, and is then left out. */
const reference = v.optional(count);

/** The order of these options and of their fields is part of the saved format. */
export const bodySchema = v.variant('type', [
  v.object({
    type: v.literal('setup'),
    format: count,
    game: word,
    rules: count,
    setup: v.unknown(),
    /** The seats that its author takes. */
    seats: listOf(word, 64),
    series: v.optional(seriesSchema),
  }),
  v.object({
    type: v.literal('act'),
    seat: word,
    /** Packed by the game's own schema. */
    action: v.unknown(),
    automatic: v.boolean(),
    turn: reference,
    /** The digest of the seat's deck, where it has one. */
    deal: v.optional(count),
  }),
  v.object({
    type: v.literal('answer'),
    value: v.unknown(),
    automatic: v.boolean(),
    question: reference,
    /** The digest of the deck whose cards it shows. */
    deal: v.optional(count),
  }),
  v.object({
    type: v.literal('undo'),
    keep: count,
    tip: reference,
    /** The seat that the journal names, on a phone that plays several sides. */
    seat: v.optional(word),
    /** The digest of the moves that its author meant to take back. */
    undone: v.optional(count),
  }),
  v.object({ type: v.literal('redo'), tip: reference }),
  v.object({ type: v.literal('vote'), agree: v.boolean(), motion: reference }),
  v.object({ type: v.literal('join'), name: v.optional(typedName) }),
  v.object({
    type: v.literal('sit'),
    seat: word,
    /** Who its author saw in the seat, and the last entry seen from them. */
    holder: v.optional(v.object({ device: word, lastEntry: count })),
    /** Who must agree: the holder if they can be reached, or else everyone seated who can. */
    deciders: listOf(word, 64),
    /** The key under which the seat's secrets can be sent to its author alone. */
    publicKey: v.optional(v.pipe(v.string(), v.hexadecimal(), v.length(64))),
  }),
  v.object({ type: v.literal('stand'), seat: word }),
  v.object({
    type: v.literal('roll'),
    typed: v.pipe(v.string(), v.maxLength(MAX_NOTATION_LENGTH)),
    faces: v.unknown(),
  }),
  v.object({
    type: v.literal('seen'),
    /** It only joins other phones' `seen` entries into one head. */
    isMerge: v.optional(v.boolean()),
  }),
  v.object({
    type: v.literal('confirm'),
    /** The last move of the game whose result is confirmed. */
    tip: v.optional(count),
  }),
  v.object({ type: v.literal('open'), seal: sealSchema, opening: openingSchema }),
  /** The log is a copy, which its author goes on with in a battle of its own. */
  v.object({ type: v.literal('fork') }),
  /** Its author found that the log replays alike under this version of the rules. */
  v.object({ type: v.literal('upgrade'), format: count, rules: count }),
]);

export type Body = v.InferOutput<typeof bodySchema>;
export type BodyOf<Type extends Body['type']> = Extract<Body, { type: Type }>;

/** An entry that failed its schema has no body, and is void. */
export type BattleEntry = Entry<Body | undefined>;

export const referenceIn = (entry: BattleEntry, id: number | undefined): number | undefined =>
  id ?? entry.parents[0];

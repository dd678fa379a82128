import * as v from 'valibot';
import { listOf, wholeNumber } from '../../../engine/schemas';
import { sealSchema } from '../../../engine/secrets/seal';
import { resumeSchema } from './resume';
import { stepSchema } from './script-schema';
import { ATTACK_KINDS, DECK_SIZE, REFRESH_RULES, SEATS, ZONES } from './vocabulary';

/** What the paper companion lets people correct. `climaxes` are those not yet seen. */
export const COUNTS = [
  ...['deck', 'climaxes', 'waiting', 'waitingClimaxes', 'clock', 'clockClimaxes'],
  ...['level', 'stock', 'hand'],
] as const;
export type Count = (typeof COUNTS)[number];

const few = wholeNumber(0, DECK_SIZE);
const card = wholeNumber(0, 1_000_000);
const position = wholeNumber(0, 4);
const ability = wholeNumber(0, 99);
const seat = v.picklist(SEATS);
const zone = v.picklist(ZONES);

const countsSchema = v.record(v.picklist(COUNTS), few);
export type Counts = v.InferOutput<typeof countsSchema>;

const seatSetupSchema = v.object({
  /** The sealed deck list, where it is chosen before the table opens. */
  deck: v.optional(sealSchema),
  /** Paper: the counts of a game that is already under way. */
  counts: v.optional(countsSchema),
});

export const setupSchema = v.object({
  paper: v.boolean(),
  refresh: v.picklist(REFRESH_RULES),
  white: v.optional(seatSetupSchema),
  black: v.optional(seatSetupSchema),
  /** Sealed hands: a game that is already under way. */
  resume: v.optional(resumeSchema),
});

/** The order of these options and of their fields is part of the saved format. */
export const actionSchema = v.variant('type', [
  v.object({ type: v.literal('pass') }),
  v.object({ type: v.literal('play'), card, position: v.optional(position) }),
  v.object({ type: v.literal('attack'), position, kind: v.picklist(ATTACK_KINDS) }),
  v.object({ type: v.literal('climax'), card }),
  v.object({ type: v.literal('clock'), card }),
  v.object({ type: v.literal('use'), card, ability }),
  v.object({ type: v.literal('swap'), from: position, to: position }),
  v.object({ type: v.literal('end') }),
  v.object({ type: v.literal('mulligan'), cards: listOf(card, DECK_SIZE) }),
  v.object({ type: v.literal('deck'), seal: sealSchema }),
  v.object({ type: v.literal('deal') }),
  v.object({ type: v.literal('concede') }),
  v.object({ type: v.literal('reseal'), seal: sealSchema }),
  // Abilities by hand.
  v.object({ type: v.literal('open'), card: v.optional(card), ability: v.optional(ability) }),
  v.object({
    type: v.literal('step'),
    step: stepSchema,
    on: v.optional(v.object({ seat, card })),
  }),
  v.object({ type: v.literal('close') }),
  v.object({ type: v.literal('queue'), card, ability }),
  v.object({ type: v.literal('hold'), on: v.boolean() }),
  v.object({ type: v.literal('correct') }),
  // The paper companion, where either phone keeps the counts of both players.
  v.object({ type: v.literal('perform'), of: seat, step: stepSchema }),
  v.object({
    type: v.literal('strike'),
    of: seat,
    checks: wholeNumber(0, 9),
    /** Without it, the trigger step stands alone. */
    soul: v.optional(few),
  }),
  v.object({ type: v.literal('carry'), of: seat, from: zone, to: zone }),
  v.object({ type: v.literal('recount'), of: seat, counts: countsSchema }),
]);

export type Setup = v.InferOutput<typeof setupSchema>;
export type Action = v.InferOutput<typeof actionSchema>;
export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;
export type PaperAction = ActionOf<'perform' | 'strike' | 'carry' | 'recount'>;

import * as v from 'valibot';
import { listOf, wholeNumber } from '../../../engine/schemas';
import { openingSchema, sealSchema } from '../../../engine/secrets/seal';
import { characterSchema, DECK_SIZE } from './cards';
import { AREAS, CALLS, MAX_TAPS } from './field';
import { MAX_ROSTER, rosterSchema } from './setup';
import { sideSchema } from './sides';
import { DECK_FLOOR, GATES, MAX_LIFE } from './state';
import { LOSING_ACCIDENT } from './vitals';

const handleSchema = wholeNumber(0, 9999);
const area = wholeNumber(0, AREAS - 1);
/** How many of the opponent's taps its author had seen, which names the top cards they saw. */
const seen = wholeNumber(0, 2 * MAX_TAPS);

/** The order of these options and of their fields is part of the saved format. */
export const actionSchema = v.variant('type', [
  v.object({ type: v.literal('play'), seen, card: handleSchema, area }),
  v.object({ type: v.literal('retrieve'), seen }),
  v.object({ type: v.literal('call'), seen, call: v.picklist(CALLS) }),

  v.object({
    type: v.literal('enter'),
    character: wholeNumber(0, MAX_ROSTER - 1),
    seal: sealSchema,
  }),
  v.object({ type: v.literal('restore'), cards: listOf(handleSchema, DECK_FLOOR) }),
  v.object({ type: v.literal('say'), gate: v.picklist(GATES), yes: v.boolean() }),
  v.object({
    type: v.literal('pledge'),
    /** The card's handle is sealed too, since the opponent may know it from an earlier return. */
    play: v.optional(v.object({ area, seal: sealSchema })),
  }),
  v.object({ type: v.literal('unveil'), opening: openingSchema }),
  /** With paper cards, the option is left out. */
  v.object({ type: v.literal('resolve'), option: v.optional(wholeNumber(0, 99)) }),
  v.object({ type: v.literal('pass') }),

  /** After a takeover, the successor seals the character's deck again. */
  v.object({ type: v.literal('redeal'), seal: sealSchema }),
  v.object({ type: v.literal('concede') }),
  v.object({ type: v.literal('finish'), winner: v.optional(sideSchema) }),
  v.object({
    type: v.literal('correct'),
    who: sideSchema,
    life: wholeNumber(0, MAX_LIFE),
    accidents: wholeNumber(0, LOSING_ACCIDENT),
  }),

  /** In stored logs only: a rematch is now a battle of its own. */
  v.object({ type: v.literal('rematch'), roster: rosterSchema }),

  // These three are for paper cards.
  v.object({ type: v.literal('next') }),
  v.object({ type: v.literal('accident'), who: sideSchema }),
  v.object({
    type: v.literal('tally'),
    who: sideSchema,
    what: v.picklist(['life', 'deck']),
    by: wholeNumber(-DECK_SIZE, DECK_SIZE),
  }),

  /** Adds a player's own character to those that can be picked. */
  v.object({ type: v.literal('bring'), character: characterSchema }),
]);

export type Action = v.InferOutput<typeof actionSchema>;
export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;
export type TapAction = ActionOf<'play' | 'retrieve' | 'call'>;

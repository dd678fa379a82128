import * as v from 'valibot';
import { listOf, nameSchema, wholeNumber } from '../../../engine/schemas';
import { openingSchema } from '../../../engine/secrets/seal';
import { MAX_HP, statusSchema } from './cards';
import { gridSchema } from './space';
import {
  ABILITIES,
  abilitiesSchema,
  combatantSchema,
  handSchema,
  MAX_COMBATANTS,
  MAX_ROUNDS,
  placeSchema,
  presenceSchema,
  setupSchema,
  sideSchema,
  slotSchema,
  tacticsSchema,
  valueSchema,
} from './state';

const who = wholeNumber(0, MAX_COMBATANTS - 1);

const changesSchema = v.partial(
  v.object({
    hp: wholeNumber(0, MAX_HP),
    maxHp: combatantSchema.entries.maxHp,
    actionValue: combatantSchema.entries.actionValue,
    value: valueSchema,
    abilities: abilitiesSchema,
    place: placeSchema,
    presence: presenceSchema,
  }),
);

/** The order of these options and of their fields is part of the saved format. */
export const actionSchema = v.variant('type', [
  v.object({
    type: v.literal('play'),
    who,
    slot: slotSchema,
    target: v.optional(who),
    to: v.optional(placeSchema),
    /** A sealed card's definition, on its first play. */
    opening: v.optional(openingSchema),
  }),
  v.object({ type: v.literal('pass'), who }),
  v.object({ type: v.literal('step') }),
  v.object({
    type: v.literal('check'),
    who,
    ability: v.picklist(ABILITIES),
    goal: wholeNumber(1, 99),
  }),
  v.object({ type: v.literal('auto'), who, on: v.boolean() }),
  // The GM's corrections.
  v.object({ type: v.literal('correct'), who, changes: changesSchema }),
  v.object({ type: v.literal('tag'), who, status: statusSchema }),
  v.object({ type: v.literal('untag'), who, name: nameSchema }),
  v.object({ type: v.literal('equip'), who, hand: handSchema, tactics: tacticsSchema }),
  v.object({ type: v.literal('add'), combatant: combatantSchema }),
  v.object({ type: v.literal('reshape'), grid: gridSchema }),
  v.object({ type: v.literal('round'), round: wholeNumber(1, MAX_ROUNDS) }),
  v.object({ type: v.literal('stepping'), on: v.boolean() }),
  v.object({ type: v.literal('end'), winner: v.optional(sideSchema) }),
  v.object({ type: v.literal('next'), setup: setupSchema }),
  /** A player's own hero, in place of `who` or else beside the party. The GM must agree. */
  v.object({ type: v.literal('bring'), combatant: combatantSchema, who: v.optional(who) }),
  /** Replaces the seals that the GM's phone cannot open, for several enemies in one entry. */
  v.object({
    type: v.literal('restore'),
    hands: v.pipe(
      listOf(v.object({ who, hand: handSchema, tactics: tacticsSchema }), MAX_COMBATANTS),
      v.nonEmpty(),
    ),
  }),
]);

export type Action = v.InferOutput<typeof actionSchema>;
export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;
export type Changes = v.InferOutput<typeof changesSchema>;
export type Correction = Exclude<
  Action,
  ActionOf<'play' | 'pass' | 'step' | 'check' | 'auto' | 'bring'>
>;

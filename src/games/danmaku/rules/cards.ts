import * as v from 'valibot';
import { sum } from '../../../engine/lists';
import { listOf, nameSchema, wholeNumber } from '../../../engine/schemas';

export const DECK_SIZE = 20;
export const MAX_AMOUNT = 20;
export const MAX_EFFECTS = 4;
export const COLOURS = ['red', 'blue', 'white'] as const;
export const KINDS = ['shot', 'beam', 'wall', 'evasion'] as const;

const colourSchema = v.picklist(COLOURS);
const kindSchema = v.picklist(KINDS);
const amount = wholeNumber(1, MAX_AMOUNT);

const effectSchema = v.variant('do', [
  v.strictObject({
    do: v.picklist(['damage', 'heal', 'pay', 'boost', 'guard', 'hand', 'recall']),
    amount,
  }),
  /** Removes cards from the top of the opponent's deck. */
  v.strictObject({ do: v.literal('erode'), amount, forGood: v.optional(v.boolean()) }),
  v.strictObject({ do: v.literal('remove'), card: v.picklist(['this', 'beneath', 'opposing']) }),
]);
const effectsSchema = v.pipe(listOf(effectSchema, MAX_EFFECTS), v.nonEmpty());

/** Only a card's own pile may decide what can cancel it, or lag could cause an accident. */
const activeSchema = v.variant('holds', [
  v.strictObject({ holds: v.picklist(['unevadable', 'anchor', 'blight']) }),
  v.strictObject({ holds: v.literal('guard'), amount }),
  v.strictObject({ holds: v.literal('boost'), kind: kindSchema, amount }),
]);

export const cardSchema = v.strictObject({
  name: nameSchema,
  copies: v.optional(wholeNumber(1, DECK_SIZE), 1),
  power: wholeNumber(0, 9),
  colour: colourSchema,
  kind: v.optional(kindSchema, 'shot'),
  damage: v.optional(wholeNumber(0, 9), 0),
  /** The colours that it cancels whatever their power. */
  evades: v.optional(listOf(colourSchema, COLOURS.length)),
  active: v.optional(activeSchema),
  /** The ! ability. */
  bang: v.optional(effectsSchema),
});

export const abilitySchema = v.strictObject({
  name: nameSchema,
  phase: v.picklist(['before', 'battleEnd', 'after']),
  optional: v.optional(v.boolean(), false),
  effects: effectsSchema,
});

export const spellSchema = v.strictObject({
  name: nameSchema,
  phase: v.picklist(['before', 'after']),
  effects: effectsSchema,
});

export const MAX_SPELLS = 4;

export const characterSchema = v.strictObject({
  name: nameSchema,
  title: v.optional(nameSchema),
  colour: v.optional(colourSchema, 'white'),
  ability: v.optional(abilitySchema),
  spells: v.optional(listOf(spellSchema, MAX_SPELLS), []),
  cards: v.pipe(
    listOf(cardSchema, DECK_SIZE),
    v.check(
      (cards) => sum(cards.map(({ copies }) => copies)) === DECK_SIZE,
      `The copies must add up to ${DECK_SIZE} cards`,
    ),
  ),
});

export type Colour = (typeof COLOURS)[number];
export type Kind = (typeof KINDS)[number];
export type Effect = v.InferOutput<typeof effectSchema>;
export type Active = v.InferOutput<typeof activeSchema>;
export type Card = v.InferOutput<typeof cardSchema>;
export type Ability = v.InferOutput<typeof abilitySchema>;
export type Spell = v.InferOutput<typeof spellSchema>;
export type Character = v.InferOutput<typeof characterSchema>;

/** Why one card cannot cancel another. */
export type Fault = 'unevadable' | 'colour' | 'power';

/** Card text beats the rule of power, and "cannot" beats "can". Anything fits an empty area. */
export function faultOf(card: Card, beneath: Card | undefined): Fault | undefined {
  if (!beneath) return undefined;
  const isEvasion = card.kind === 'evasion';
  if (isEvasion && beneath.active?.holds === 'unevadable') return 'unevadable';
  if (card.evades?.includes(beneath.colour) || card.power >= beneath.power) return undefined;
  return isEvasion ? 'colour' : 'power';
}

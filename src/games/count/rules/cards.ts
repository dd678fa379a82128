import * as v from 'valibot';
import { diceOf, partsOf } from '../../../engine/dice/evaluate';
import { parseAmount, resolveRoll, type Roll } from '../../../engine/dice/roll';
import { nameSchema, wholeNumber } from '../../../engine/schemas';
import { Problem } from '../../../engine/text';

export const MAX_HP = 9999;
export const MAX_VALUE = 99;

const rolls = new Map<string, Roll>();

/** A card's amount, parsed once. */
export function rollOf(amount: string): Roll {
  const roll = rolls.get(amount) ?? parseAmount(amount);
  rolls.set(amount, roll);
  return roll;
}

/** Why this could not be a card's amount: it must give a number whatever the dice show. */
function faultOf(amount: string): string | undefined {
  try {
    const roll = rollOf(amount);
    const { formula } = roll;
    if (formula.kind !== 'sum' || formula.target) return 'An amount is a sum, such as 2D6+1.';
    const parts = partsOf(formula.expression);
    if (parts.some((part) => part.kind === '/' && diceOf(part.right).length > 0)) {
      return 'An amount cannot be divided by dice.';
    }
    resolveRoll(roll, roll.sides);
    return undefined;
  } catch (error) {
    if (error instanceof Problem) return error.message;
    throw error;
  }
}

export const amountSchema = v.pipe(
  v.union([v.string(), v.number()]),
  v.transform(String),
  v.rawCheck(({ dataset, addIssue }) => {
    const message = dataset.typed ? faultOf(dataset.value) : undefined;
    if (message) addIssue({ message });
  }),
  v.transform((amount) => rollOf(amount).notation),
);

export const roundsSchema = wholeNumber(1, 99);

/** A status with only a name is a tag: the table gives it its meaning. */
export const statusSchema = v.strictObject({
  name: nameSchema,
  /** The round ends left. Without it, the status stays until it is removed. */
  rounds: v.optional(roundsSchema),
  harmful: v.optional(v.boolean()),
  /** Gained, or lost if negative, at each round's end. */
  hpPerRound: v.optional(wholeNumber(-MAX_HP, MAX_HP)),
  /** Added to the action value, at once and at each round's start. */
  speed: v.optional(wholeNumber(-MAX_VALUE, MAX_VALUE)),
  /** Taken off each attack's damage. */
  armour: v.optional(wholeNumber(1, MAX_HP)),
  /** Its bearer can neither move nor flee. */
  binds: v.optional(v.boolean()),
});

export const cardSchema = v.strictObject({
  name: nameSchema,
  cost: wholeNumber(1, MAX_VALUE),
  /** The player picks an `enemy` or an `ally` in range. The others are fixed, and ignore range. */
  target: v.picklist(['enemy', 'ally', 'self', 'allies', 'enemies']),
  range: wholeNumber(0, 99),
  damage: v.optional(amountSchema),
  /** Makes one roll decide both hit and damage: this is taken off it, and 0 or less misses. */
  threshold: v.optional(wholeNumber(1, MAX_HP)),
  heal: v.optional(amountSchema),
  /** Heals only the incapacitated, who then get it in place of `heal`. */
  revive: v.optional(amountSchema),
  status: v.optional(statusSchema),
  /** Removes harmful statuses. */
  cure: v.optional(v.boolean()),
  /** Moves its user: groups on the line, steps on the grid. */
  move: v.optional(wholeNumber(1, 99)),
  exit: v.optional(v.picklist(['fled', 'surrendered'])),
});

export type Status = v.InferOutput<typeof statusSchema>;
export type Card = v.InferOutput<typeof cardSchema>;

export const picksTarget = (card: Card): boolean =>
  card.target === 'enemy' || card.target === 'ally';

export const isHostile = (card: Card): boolean =>
  card.target === 'enemy' || card.target === 'enemies';

/** Whether the card can target only the incapacitated. */
export const isRevivalOnly = ({ revive, heal, damage }: Card): boolean =>
  revive !== undefined && heal === undefined && damage === undefined;

/** The amount that an incapacitated target recovers. An attack's healing revives no opponent. */
export const getRevivalAmount = (card: Card): string | undefined =>
  card.revive ?? (card.damage && isHostile(card) ? undefined : card.heal);

export const hasEffect = ({ damage, heal, revive, status, cure, move, exit }: Card): boolean =>
  [damage, heal, revive, status, cure, move, exit].some(Boolean);

/** The target that a card's effects imply, for a card whose author chose none. */
export function inferTarget(card: Partial<Card>): Card['target'] {
  const { damage, heal, revive, cure, status, exit } = card;
  if ((damage && damage !== '0') || status?.harmful) return 'enemy';
  if (heal || revive || cure || status) return 'ally';
  if (damage) return 'enemy';
  return exit === 'surrendered' ? 'allies' : 'self';
}

import * as v from 'valibot';
import { listOf, nameSchema, wholeNumber } from '../../../engine/schemas';
import { sealSchema } from '../../../engine/secrets/seal';
import { cardSchema, MAX_HP, MAX_VALUE, statusSchema } from './cards';
import { MAX_GRID_SIDE, spaceSchema, standApart } from './space';

export const MAX_COMBATANTS = 40;
export const MAX_HAND = 20;
export const MAX_TACTICS = 40;
export const MAX_STATUSES = 20;
export const MAX_ROUNDS = 999;
export const ABILITIES = ['body', 'skill', 'mind'] as const;

export const sideSchema = v.picklist(['party', 'enemy']);
export const placeSchema = wholeNumber(0, MAX_GRID_SIDE ** 2 - 1);
export const slotSchema = wholeNumber(0, MAX_HAND - 1);
export const valueSchema = wholeNumber(-MAX_VALUE, MAX_VALUE * 2);
export const presenceSchema = v.picklist(['present', 'fled', 'surrendered']);

const score = wholeNumber(1, 5);
export const abilitiesSchema = v.strictObject({ body: score, skill: score, mind: score });

export const hpShareSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const tacticSchema = v.object({ slot: slotSchema, hpAtMost: v.optional(hpShareSchema) });

/** An enemy's cards and tactics are seals: a card is opened in place when it is first played. */
export const handSchema = listOf(v.union([sealSchema, cardSchema]), MAX_HAND);
export const openTacticsSchema = listOf(tacticSchema, MAX_TACTICS);
export const tacticsSchema = v.union([sealSchema, openTacticsSchema]);

export const combatantSchema = v.object({
  name: nameSchema,
  emblem: v.optional(v.pipe(v.string(), v.maxLength(20))),
  side: sideSchema,
  hp: wholeNumber(0, MAX_HP),
  maxHp: wholeNumber(1, MAX_HP),
  /** The base, which each round starts from. */
  actionValue: wholeNumber(1, MAX_VALUE),
  abilities: abilitiesSchema,
  place: placeSchema,
  hand: handSchema,
  tactics: tacticsSchema,
  statuses: listOf(statusSchema, MAX_STATUSES),
  /** Whether its player's phone plays it by its tactics. */
  auto: v.boolean(),
  presence: v.optional(presenceSchema, 'present'),
  /** The count at which it acts next. Below 0, it is a debt on the next round. */
  value: v.optional(valueSchema, 0),
  /** Rises each time someone reaches a value: of those tied, the highest acts first. */
  arrival: v.optional(wholeNumber(0, Number.MAX_SAFE_INTEGER), 0),
});

export const setupSchema = v.pipe(
  v.object({
    name: nameSchema,
    space: spaceSchema,
    maxRounds: wholeNumber(1, MAX_ROUNDS),
    /** Whether the GM calls the count down one by one. */
    stepping: v.boolean(),
    combatants: listOf(combatantSchema, MAX_COMBATANTS),
    /** 0 starts a new battle; a later round goes on from the values given. */
    round: v.optional(wholeNumber(0, MAX_ROUNDS), 0),
    count: v.optional(valueSchema, 0),
  }),
  v.check((field) => standApart(field), 'Each character needs a free place of its own.'),
  v.check(
    ({ combatants }) => new Set(combatants.map(({ side }) => side)).size === 2,
    'A battle needs a character on each side.',
  ),
  v.check(
    ({ combatants }) => combatants.every(({ hp, maxHp }) => hp <= maxHp),
    'HP cannot exceed maximum HP.',
  ),
);

export type Side = v.InferOutput<typeof sideSchema>;
export type Ability = (typeof ABILITIES)[number];
export type Tactic = v.InferOutput<typeof tacticSchema>;
export type Combatant = v.InferOutput<typeof combatantSchema>;
export type Setup = v.InferOutput<typeof setupSchema>;

export interface Result {
  winner?: Side;
  /** `fled` and `surrendered` mean that at least one of the losing side left. See `countLosses`. */
  reason: 'wiped' | 'fled' | 'surrendered' | 'called' | 'rounds';
}

export type Losses = Record<'incapacitated' | 'fled' | 'surrendered', number>;

export interface State extends Setup {
  result?: Result;
}

export const isPresent = (combatant: Combatant): boolean => combatant.presence === 'present';
export const isIncapacitated = (combatant: Combatant): boolean => combatant.hp === 0;
export const isFighting = (combatant: Combatant): boolean =>
  isPresent(combatant) && !isIncapacitated(combatant);
export const isBound = (combatant: Combatant): boolean =>
  combatant.statuses.some((status) => status.binds);

export const areEnemiesAutomatic = ({ combatants }: Setup): boolean =>
  combatants.every(({ side, auto }) => side === 'party' || auto);

/** How many of those who did not win are out of the battle, by cause. */
export function countLosses({ combatants }: State, { winner }: Result): Losses {
  const losses = { incapacitated: 0, fled: 0, surrendered: 0 };
  for (const combatant of combatants) {
    if (combatant.side === winner || isFighting(combatant)) continue;
    losses[combatant.presence === 'present' ? 'incapacitated' : combatant.presence]++;
  }
  return losses;
}

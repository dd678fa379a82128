import * as v from 'valibot';
import { listOf, nameSchema, wholeNumber } from '../../../engine/schemas';
import type { Name } from '../../../engine/text';
import { rangeSchema } from './board';

export const STATS = ['attack', 'defence', 'stamina', 'spirit', 'fs'] as const;
/** Stamina has no lasting bonus: it changes by damage and healing alone. */
export const BOOSTABLE = ['attack', 'defence', 'spirit', 'fs'] as const;
export const STYLES = ['active', 'passive', 'counter'] as const;
export const TYPES = ['instant', 'attached', 'field', 'summon', 'special'] as const;
export const TARGETS = ['self', 'one', 'cell', 'all'] as const;
export const AFFECTS = ['enemies', 'allies', 'both'] as const;
export const TRIGGERS = ['attacked', 'targeted', 'death', 'entered'] as const;
export const TIMINGS = ['before', 'with', 'after'] as const;

export const MAX_STAT = 99;
export const MAX_AMOUNT = 20;
export const MAX_PUSH = 4;
export const MAX_EFFECTS = 3;
export const MAX_DURATION = 9;
/** A duration that outlasts any battle. */
export const FOREVER = 99;

const stat = wholeNumber(0, MAX_STAT);
export const statsSchema = v.strictObject({
  attack: stat,
  defence: stat,
  stamina: stat,
  spirit: stat,
  fs: stat,
});
export const percentSchema = wholeNumber(0, 100);
export const turnsSchema = v.union([wholeNumber(1, MAX_DURATION), v.literal(FOREVER)]);

const amount = wholeNumber(1, MAX_AMOUNT);
const pool = v.optional(v.picklist(STATS), 'stamina');
const effectSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('damage'), stat: pool, amount }),
  v.strictObject({ kind: v.literal('heal'), stat: pool, amount }),
  v.strictObject({
    kind: v.literal('stat'),
    stat: v.picklist(BOOSTABLE),
    amount: wholeNumber(-MAX_AMOUNT, MAX_AMOUNT),
  }),
  v.strictObject({ kind: v.literal('rate'), amount: wholeNumber(-100, 100) }),
  v.strictObject({ kind: v.picklist(['push', 'pull']), amount: wholeNumber(1, MAX_PUSH) }),
  v.strictObject({ kind: v.literal('withdraw'), turns: turnsSchema }),
  v.strictObject({
    kind: v.picklist([
      ...(['death', 'seal', 'nullify', 'barricade', 'makeWall', 'breakWall', 'summon'] as const),
      ...(['dispelAttached', 'dispelField', 'dispelSummon', 'mark'] as const),
    ]),
  }),
]);

const counterSchema = v.strictObject({
  trigger: v.picklist(TRIGGERS),
  timing: v.picklist(TIMINGS),
  /** How long it stays armed. */
  turns: v.optional(turnsSchema, 2),
});

const plainAbilitySchema = v.strictObject({
  name: nameSchema,
  style: v.optional(v.picklist(STYLES), 'active'),
  counter: v.optional(counterSchema),
  type: v.picklist(TYPES),
  effects: v.optional(listOf(effectSchema, MAX_EFFECTS), () => []),
  range: v.optional(rangeSchema, { shape: 'cell' }),
  targets: v.optional(v.picklist(TARGETS), 'one'),
  affects: v.optional(v.picklist(AFFECTS), 'enemies'),
  /** 0 is an instant. */
  turns: v.optional(v.union([v.literal(0), turnsSchema]), 0),
  /** The base activation rate, or with `finalRate` one that FS does not raise. */
  rate: v.optional(percentSchema, 100),
  finalRate: v.optional(v.boolean()),
  success: v.optional(percentSchema, 100),
  cost: v.optional(v.strictObject({ stat: v.picklist(STATS), amount })),
  spiritAttack: v.optional(v.boolean()),
  survives: v.optional(v.boolean()),
  /** What a special effect does, for whoever rules on it. */
  text: v.optional(nameSchema),
});

export const figureEntries = {
  name: nameSchema,
  emblem: v.optional(v.pipe(v.string(), v.maxLength(20))),
  stats: statsSchema,
};

export type Stat = (typeof STATS)[number];
export type Stats = Record<Stat, number>;
export type EffectType = (typeof TYPES)[number];
export type Effect = v.InferOutput<typeof effectSchema>;
export type EffectKind = Effect['kind'];
export type Counter = v.InferOutput<typeof counterSchema>;

export interface Ability extends v.InferOutput<typeof plainAbilitySchema> {
  /** The summon-only character that a summons brings; without one it calls a reserver. */
  guest?: Character;
}

export interface Character {
  name: Name;
  emblem?: string;
  stats: Stats;
  ability?: Ability;
}

/** A guest has no guest of its own, which bounds the nesting. */
export const abilitySchema = v.strictObject({
  ...plainAbilitySchema.entries,
  guest: v.optional(v.strictObject({ ...figureEntries, ability: v.optional(plainAbilitySchema) })),
});

interface Nature {
  /** `once` happens at each application, `steady` holds meanwhile, `ground` is aimed at cells. */
  works: 'once' | 'steady' | 'ground' | 'summon';
  types: readonly EffectType[];
}

const ONE_SHOT: Nature = { works: 'once', types: ['instant', 'attached', 'field'] };
const REMOVAL: Nature = { works: 'once', types: ['instant', 'field'] };
const STEADY: Nature = { works: 'steady', types: ['attached', 'field'] };
const GROUND: Nature = { works: 'ground', types: ['instant'] };

export const NATURES: Record<EffectKind, Nature> = {
  damage: ONE_SHOT,
  heal: ONE_SHOT,
  stat: STEADY,
  rate: STEADY,
  death: ONE_SHOT,
  push: ONE_SHOT,
  pull: ONE_SHOT,
  withdraw: REMOVAL,
  seal: STEADY,
  nullify: STEADY,
  barricade: { works: 'steady', types: ['field'] },
  makeWall: GROUND,
  breakWall: GROUND,
  summon: { works: 'summon', types: ['summon'] },
  dispelAttached: REMOVAL,
  dispelField: GROUND,
  dispelSummon: REMOVAL,
  mark: STEADY,
};

export const EFFECT_KINDS = Object.keys(NATURES) as EffectKind[];

export const has = (ability: Ability, kind: EffectKind): boolean =>
  ability.effects.some((effect) => effect.kind === kind);

export const works = (ability: Ability, how: Nature['works']): boolean =>
  ability.effects.some(({ kind }) => NATURES[kind].works === how);

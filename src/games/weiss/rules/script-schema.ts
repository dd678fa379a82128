// Scripts arrive from other phones with the cards that carry them, so each field has its bounds.
import * as v from 'valibot';
import { listOf, typedName, wholeNumber } from '../../../engine/schemas';
import type { Ability, Amount, Bonus, Condition, Cost, Filter, Group, Step } from './script';
import { TOP_ZONES } from './script';
import { CARD_TYPES, COLOURS, CUES, DECK_SIZE, ICONS, PLACES, POSES, ZONES } from './vocabulary';

export const MAX_TEXT_LENGTH = 2000;
export const MAX_POWER = 100_000;
export const MAX_UNRESOLVED = 8;

const flag = v.optional(v.boolean());
const few = wholeNumber(0, DECK_SIZE);
const change = wholeNumber(-DECK_SIZE, DECK_SIZE);
const power = wholeNumber(-MAX_POWER, MAX_POWER);
const place = v.picklist(PLACES);
const pose = v.picklist(POSES);
const on = v.picklist(['self', 'chosen', 'all', 'opponent']);
const words = v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_TEXT_LENGTH));
export const abilityTextSchema = v.union([words, v.object({ en: words, ja: words })]);

const filter: v.GenericSchema<Filter> = v.partial(
  v.object({
    type: v.picklist(CARD_TYPES),
    colour: v.picklist(COLOURS),
    traits: listOf(typedName, 8),
    names: listOf(typedName, 8),
    icon: v.picklist(ICONS),
    minLevel: few,
    maxLevel: few,
    maxCost: few,
    within: few,
    early: v.boolean(),
  }),
);

const group: v.GenericSchema<Group> = v.object({
  zone: v.optional(v.picklist(ZONES)),
  foe: flag,
  other: flag,
  row: v.optional(v.picklist(['centre', 'back', 'battle', 'front'])),
  filter: v.optional(filter),
});

const amount: v.GenericSchema<Amount> = v.union([
  power,
  v.object({ per: v.literal('card'), of: group, times: power }),
  v.object({ per: v.literal('seen'), filter: v.optional(filter), times: power }),
  v.object({ per: v.literal('seenLevel'), plus: few }),
  v.object({ per: v.literal('level'), times: power }),
]);

const condition: v.GenericSchema<Condition> = v.union([
  v.object({ is: v.literal('count'), of: group, least: v.optional(few), most: v.optional(few) }),
  v.object({ is: v.picklist(['every', 'seen', 'facing', 'opponent']), filter }),
  v.object({ is: v.picklist(['yourTurn', 'theirTurn', 'marked', 'centre', 'fresh', 'battling']) }),
]);

const cost: v.GenericSchema<Cost> = v.partial(
  v.object({
    stock: few,
    discard: few,
    discardFilter: filter,
    clock: few,
    rest: few,
    restSelf: v.boolean(),
    sendSelf: place,
  }),
);

const bonus: v.GenericSchema<Bonus> = v.object({
  power: v.optional(amount),
  soul: v.optional(change),
  level: v.optional(change),
  ability: v.optional(v.lazy(() => abilitySchema)),
});

const steps = v.lazy(() => listOf(stepSchema, 16));

export const stepSchema: v.GenericSchema<Step> = v.variant('do', [
  v.object({ do: v.literal('draw'), count: amount, upTo: flag }),
  v.object({
    do: v.literal('top'),
    from: v.picklist(TOP_ZONES),
    to: place,
    count: amount,
    foe: flag,
    bottom: flag,
  }),
  v.object({ do: v.literal('flip'), count: amount }),
  v.object({ do: v.literal('look'), count: amount, show: flag, upTo: flag, foe: flag }),
  v.object({
    do: v.literal('pick'),
    from: v.picklist([...ZONES, 'looked']),
    to: place,
    count: amount,
    upTo: flag,
    filter: v.optional(filter),
    show: flag,
    foe: flag,
    pose: v.optional(pose),
  }),
  v.object({ do: v.literal('others'), to: place }),
  v.object({ do: v.literal('shuffle'), zone: v.picklist(['deck', 'stock']), foe: flag }),
  v.object({ do: v.literal('damage'), amount, own: flag }),
  v.object({ do: v.literal('choose'), of: group, count: few, upTo: flag }),
  v.object({ do: v.literal('boost'), on, bonus, nextTurn: flag }),
  v.object({ do: v.literal('pose'), on, pose }),
  v.object({ do: v.literal('send'), on, to: place, pose: v.optional(pose) }),
  v.object({ do: v.literal('show'), on }),
  v.object({ do: v.literal('shift'), row: v.picklist(['centre', 'back']) }),
  v.object({ do: v.literal('encore') }),
  v.object({ do: v.literal('checks'), count: wholeNumber(0, 9) }),
  v.object({ do: v.literal('icon'), icon: v.picklist(ICONS) }),
  v.object({ do: v.literal('may'), steps }),
  v.object({ do: v.literal('if'), condition, steps }),
  v.object({ do: v.literal('repeat'), times: amount, steps }),
  v.object({ do: v.literal('pay'), cost, steps, forced: flag }),
  v.object({ do: v.literal('maySend'), on, to: place, steps }),
]);

const trigger = v.object({
  on: v.picklist(CUES),
  of: v.picklist(['self', 'own', 'other', 'foe', 'any']),
  filter: v.optional(filter),
  byHand: flag,
});

export const abilitySchema: v.GenericSchema<Ability> = v.object({
  text: abilityTextSchema,
  kind: v.picklist(['auto', 'act', 'cont', 'event']),
  when: v.optional(listOf(trigger, 2 * CUES.length)),
  alarm: flag,
  script: v.optional(
    v.object({
      conditions: v.optional(listOf(condition, 8)),
      cost: v.optional(cost),
      steps: v.optional(steps),
      aura: v.optional(
        v.object({ on: v.optional(group), bonus, inHand: flag, noSideAttack: flag }),
      ),
      oncePerTurn: flag,
      backup: v.optional(few),
    }),
  ),
  unresolved: v.optional(
    v.object({
      names: listOf(typedName, MAX_UNRESOLVED),
      traits: listOf(typedName, MAX_UNRESOLVED),
    }),
  ),
});

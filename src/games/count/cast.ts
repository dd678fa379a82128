// Characters and encounters as they are kept between battles, and the way into one and back.
import * as v from 'valibot';
import { listOf, nameSchema, parseInput, wholeNumber } from '../../engine/schemas';
import type { Sealer, Sight } from '../../engine/secrets/dealer';
import { cardSchema } from './rules/cards';
import { GM } from './rules/seats';
import { placesIn, spaceSchema } from './rules/space';
import {
  type Combatant,
  combatantSchema,
  MAX_COMBATANTS,
  MAX_HAND,
  MAX_ROUNDS,
  openTacticsSchema,
  placeSchema,
  type Setup,
  setupSchema,
} from './rules/state';
import { cardIn } from './rules/targeting';

export const AVERAGE = { body: 3, skill: 3, mind: 3 };

const characterEntries = {
  ...v.pick(combatantSchema, ['name', 'emblem', 'side', 'hp', 'maxHp', 'actionValue']).entries,
  abilities: v.optional(combatantSchema.entries.abilities, AVERAGE),
  cards: listOf(cardSchema, MAX_HAND),
  /** With none, it tries its cards in order. */
  tactics: v.optional(openTacticsSchema, () => []),
};

const plainCharacterSchema = v.strictObject(characterEntries);
export type Character = v.InferOutput<typeof plainCharacterSchema>;

const sound = <Value extends Character>(
  schema: v.GenericSchema<unknown, Value>,
): v.GenericSchema<unknown, Value> =>
  v.pipe(
    schema,
    v.check(({ hp, maxHp }) => hp <= maxHp, 'HP cannot exceed maximum HP.'),
    v.check(
      ({ cards, tactics }) => tactics.every(({ slot }) => slot < cards.length),
      'A tactic names a slot that holds no card.',
    ),
  );

export const characterSchema = sound(plainCharacterSchema);

export const encounterSchema = v.pipe(
  v.strictObject({
    name: nameSchema,
    blurb: v.optional(nameSchema),
    space: spaceSchema,
    maxRounds: v.optional(wholeNumber(1, MAX_ROUNDS), 99),
    stepping: v.optional(v.boolean(), false),
    characters: listOf(
      sound(v.strictObject({ ...characterEntries, place: placeSchema })),
      MAX_COMBATANTS,
    ),
  }),
  v.check(
    ({ space, characters }) => characters.every(({ place }) => placesIn(space).includes(place)),
    'A character stands off the battlefield.',
  ),
);

export type Encounter = v.InferOutput<typeof encounterSchema>;
export type Placed = Encounter['characters'][number];

/** An enemy's cards and tactics are sealed. */
export function combatantOf(
  { cards, tactics: listed, ...character }: Placed,
  seal: Sealer,
): Combatant {
  const { side } = character;
  const tactics =
    listed.length > 0 ? listed : cards.flatMap((card, slot) => (card.exit ? [] : { slot }));
  return {
    ...character,
    hand: side === 'enemy' ? cards.map((card) => seal(GM, card)) : cards,
    tactics: side === 'enemy' ? seal(GM, tactics) : tactics,
    ...{ statuses: [], auto: false, presence: 'present', value: 0, arrival: 0 },
  };
}

export const setupOf = ({ characters, ...encounter }: Encounter, seal: Sealer): Setup =>
  parseInput(setupSchema, {
    ...encounter,
    combatants: characters.map((one) => combatantOf(one, seal)),
  });

/** A combatant, rested, with as many of its cards and tactics as can be seen. */
export function characterOf(combatant: Combatant, sight: Sight): Character {
  const { name, emblem, side, maxHp, actionValue, abilities, hand, tactics } = combatant;
  const seen = hand.map((_, slot) => cardIn(combatant, slot, sight));
  const slots = seen.flatMap((card, slot) => (card ? slot : []));
  const open = typeof tactics === 'string' ? sight.opening(tactics)?.value : tactics;
  return parseInput(characterSchema, {
    ...{ name, emblem, side, hp: maxHp, maxHp, actionValue, abilities },
    cards: seen.filter(Boolean),
    tactics: parseInput(openTacticsSchema, open ?? [])
      .map((tactic) => ({ ...tactic, slot: slots.indexOf(tactic.slot) }))
      .filter(({ slot }) => slot >= 0),
  });
}

export const withoutCard = <One extends Character>(character: One, slot: number): One => ({
  ...character,
  cards: character.cards.toSpliced(slot, 1),
  tactics: character.tactics
    .filter((tactic) => tactic.slot !== slot)
    .map((tactic) => (tactic.slot > slot ? { ...tactic, slot: tactic.slot - 1 } : tactic)),
});

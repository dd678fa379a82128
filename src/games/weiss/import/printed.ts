import * as v from 'valibot';
import { listOf, MAX_NAME_LENGTH, typedName } from '../../../engine/schemas';
import { sameData } from '../../../engine/secrets/hash';
import { en, type Name } from '../../../engine/text';
import { byHand, recognise } from '../recognise/recognise';
import { type Card, cardSchema, MAX_ABILITIES } from '../rules/cards';
import type { Ability } from '../rules/script';
import { abilityTextSchema } from '../rules/script-schema';
import { baseCode, codeKey } from './codes';
import { findUnresolved, type ReferenceResolver } from './references';
import { completeTriggers } from './reminders';

/** A card as the phone keeps it. Its texts are read into scripts when a deck is made. */
export const printedSchema = v.strictObject({
  ...v.omit(cardSchema, ['abilities', 'counter']).entries,
  texts: listOf(abilityTextSchema, MAX_ABILITIES),
  /** Fields that its data lacked, and that play needs. */
  gaps: v.optional(listOf(typedName, 8)),
});

export type Printed = v.InferOutput<typeof printedSchema>;
export type Lookup = (code: string) => Printed | undefined;

/** What a card starts as in the editor. */
export const createBlankCard = (code: string): Printed => ({
  ...{ code, name: code.slice(0, MAX_NAME_LENGTH), type: 'character', colour: 'yellow' },
  ...{ level: 0, cost: 0, power: 2000, soul: 1, triggers: [], traits: [], texts: [] },
});

const isBlankCard = (card: Printed): boolean =>
  card.name === card.code && sameData(card, createBlankCard(card.code));

type Index = Record<'exact' | 'base' | 'blank', Map<string, Printed>>;
const indexes = new WeakMap<readonly Printed[], Index>();

function createIndex(cards: readonly Printed[]): Index {
  const mapBy = (key: typeof codeKey, list: Printed[]): Map<string, Printed> =>
    new Map(list.map((card) => [key(card.code), card]));
  const filled = cards.filter((card) => !isBlankCard(card));
  return {
    exact: mapBy(codeKey, filled),
    base: mapBy(baseCode, filled),
    blank: mapBy(codeKey, cards.filter(isBlankCard)),
  };
}

function indexOf(cards: readonly Printed[]): Index {
  const index = indexes.get(cards) ?? createIndex(cards);
  indexes.set(cards, index);
  return index;
}

/**
 * Finds a code's own card, or else another printing, in the first set that has it. A card that was
 * stored blank comes last, so that it never hides real data.
 */
export function lookupIn(...sets: (readonly Printed[])[]): Lookup {
  const find = (by: keyof Index, key: string): Printed | undefined =>
    sets.map((cards) => indexOf(cards)[by].get(key)).find(Boolean);
  return (code) =>
    find('exact', codeKey(code)) ??
    find('exact', baseCode(code)) ??
    find('base', baseCode(code)) ??
    find('blank', codeKey(code));
}

/** A deck or set with this card's data in place of any that it had. A person has filled its gaps. */
export function withCard<Holder extends { cards: Printed[] }>(
  holder: Holder,
  card: Printed,
): Holder {
  const index = holder.cards.findIndex(({ code }) => codeKey(code) === codeKey(card.code));
  const whole = { ...card, gaps: undefined };
  return {
    ...holder,
    cards: index < 0 ? [...holder.cards, whole] : holder.cards.with(index, whole),
  };
}

export function toPrinted(card: Card): Printed {
  const { code, name, type, colour, level, cost, power, soul, triggers, traits, abilities } = card;
  const texts = abilities.map(({ text }) => text);
  return { code, name, type, colour, level, cost, power, soul, triggers, traits, texts };
}

const COUNTER =
  /【(?:COUNTER|カウンター)】|^(?:ACT - )?(?:COUNTER|BACKUP)\b|\bBackup \+?\d|助太刀\s*\d/i;

/** A script that names what no card has could never match, so its ability is run by hand. */
function createAbility(text: Name, resolve: ReferenceResolver | undefined): Ability {
  const ability = recognise(text);
  const unresolved = resolve && findUnresolved(ability, resolve);
  return unresolved ? { ...byHand(text), unresolved } : ability;
}

/** Without `resolve`, names and traits go unchecked: that is only for drawing the card's face. */
export function toCard(printed: Printed, resolve?: ReferenceResolver): Card {
  const { code, name, type, colour, level, cost, power, soul, traits, texts } = printed;
  // A stored or typed card may have its reminder inside an ability's text.
  const triggers = completeTriggers(printed, texts.map(en));
  return {
    ...{ code, name, type, colour, level, cost, power, soul, triggers, traits },
    ...(texts.some((text) => COUNTER.test(en(text))) && { counter: true }),
    abilities: texts.map((text) => createAbility(text, resolve)),
  };
}

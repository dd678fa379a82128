// Checks the names and traits in a script against card data. It reads scripts, not text, so it
// holds for whatever compiles them.
import { isRecord } from '../../../engine/schemas';
import { getSpellings, normalizeName } from '../rules/names';
import type { Ability, References } from '../rules/script';
import { MAX_UNRESOLVED } from '../rules/script-schema';
import { getTitleKey } from './codes';
import type { Printed } from './printed';

type Field = keyof References;

/** Whether some card has this name or trait, compared as the rules compare them. */
export type ReferenceResolver = (field: Field, reference: string) => boolean;

type Cards = readonly Printed[];
const titleCache = new WeakMap<Cards, Map<string, Cards>>();
const spellingCache = new WeakMap<Cards, Record<Field, Set<string>>>();

function groupByTitle(cards: Cards): Map<string, Cards> {
  const cached = titleCache.get(cards);
  if (cached) return cached;
  const titles = new Map<string, Printed[]>();
  for (const card of cards) {
    const key = getTitleKey(card.code);
    if (!titles.get(key)?.push(card)) titles.set(key, [card]);
  }
  titleCache.set(cards, titles);
  return titles;
}

function indexSpellings(cards: Cards): Record<Field, Set<string>> {
  const index = spellingCache.get(cards) ?? {
    names: new Set(cards.flatMap(({ name }) => getSpellings(name))),
    traits: new Set(cards.flatMap(({ traits }) => traits.flatMap(getSpellings))),
  };
  spellingCache.set(cards, index);
  return index;
}

/**
 * Resolves against `cards`, and the cards of the same titles in `sources`. Other titles are left out:
 * a misspelt trait is often a real one of theirs.
 */
export function createResolver(cards: Cards, sources: readonly Cards[] = []): ReferenceResolver {
  const titleKeys = [...groupByTitle(cards).keys()];
  const groups = [cards, ...sources].flatMap((source) =>
    titleKeys.map((key) => groupByTitle(source).get(key)).filter((group) => group !== undefined),
  );
  return (field, reference) => {
    const spelling = normalizeName(reference);
    return groups.some((group) => indexSpellings(group)[field].has(spelling));
  };
}

/** Every filter's `field`, at any depth: in triggers, costs, conditions and given abilities too. */
function collectReferences(node: unknown, field: Field): string[] {
  if (Array.isArray(node)) return node.flatMap((item) => collectReferences(item, field));
  if (!isRecord(node)) return [];
  return Object.entries(node).flatMap(([key, value]) =>
    key === field ? ((value as string[] | undefined) ?? []) : collectReferences(value, field),
  );
}

/** Undefined where every name and trait in the script belongs to some card. */
export function findUnresolved(
  ability: Ability,
  resolve: ReferenceResolver,
): References | undefined {
  const filterUnresolved = (field: Field): string[] =>
    [...new Set(collectReferences(ability, field))]
      .filter((reference) => !resolve(field, reference))
      .slice(0, MAX_UNRESOLVED);
  const [names, traits] = [filterUnresolved('names'), filterUnresolved('traits')];
  return names.length + traits.length > 0 ? { names, traits } : undefined;
}

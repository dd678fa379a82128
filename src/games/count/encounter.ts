import * as v from 'valibot';
import { isPack, itemsIn } from '../../content/pack';
import { listOf, nameSchema, parseInput, typedName, wholeNumber } from '../../engine/schemas';
import type { Sealer } from '../../engine/secrets/dealer';
import { en, Problem } from '../../engine/text';
import { parseTyped } from '../../engine/tidy';
import { AVERAGE, type Character, type Encounter, encounterSchema, setupOf } from './cast';
import { statuses as commonStatuses } from './content/statuses';
import { terms } from './i18n/terms';
import {
  type Card,
  cardSchema,
  inferTarget,
  roundsSchema,
  type Status,
  statusSchema,
} from './rules/cards';
import {
  type Field,
  frontPlace,
  gridSideSchema,
  LANES,
  type Place,
  type Space,
} from './rules/space';
import {
  abilitiesSchema,
  combatantSchema,
  hpShareSchema,
  MAX_COMBATANTS,
  MAX_HAND,
  MAX_ROUNDS,
  type Setup,
} from './rules/state';

export const ENCOUNTER_KIND = 'count-encounter';

const cellSchema = v.strictTuple([gridSideSchema, gridSideSchema]);

const cardFileSchema = v.strictObject({
  ...v.partial(cardSchema).entries,
  cost: cardSchema.entries.cost,
  status: v.optional(typedName),
  rounds: v.optional(roundsSchema),
});

const tacticSchema = v.strictObject({ card: typedName, hpAtMost: v.optional(hpShareSchema) });

const characterFileSchema = v.strictObject({
  ...v.pick(combatantSchema, ['name', 'side', 'hp', 'actionValue']).entries,
  emblem: v.optional(
    v.pipe(
      v.string(),
      v.normalize('NFKC'),
      v.trim(),
      v.toLowerCase(),
      v.unwrap(combatantSchema.entries.emblem),
    ),
  ),
  maxHp: v.optional(combatantSchema.entries.maxHp),
  abilities: v.optional(abilitiesSchema, AVERAGE),
  place: v.optional(v.union([v.picklist(['front', 'back', ...LANES]), cellSchema])),
  cards: v.optional(listOf(typedName, MAX_HAND), []),
  tactics: v.optional(listOf(tacticSchema, MAX_HAND), []),
});

const encounterFileSchema = v.strictObject({
  game: v.optional(v.literal('count')),
  name: v.optional(nameSchema, terms.untitled),
  space: v.optional(v.picklist(['line', 'grid']), 'line'),
  width: v.optional(gridSideSchema, 7),
  height: v.optional(gridSideSchema, 6),
  obstacles: v.optional(v.array(cellSchema), []),
  maxRounds: v.optional(wholeNumber(1, MAX_ROUNDS), 99),
  stepping: v.optional(v.boolean(), false),
  statuses: v.optional(v.record(typedName, v.partial(statusSchema)), {}),
  cards: v.record(typedName, cardFileSchema),
  characters: listOf(characterFileSchema, MAX_COMBATANTS),
});

/** An encounter as people write it: see docs/count.md. */
export type EncounterFile = v.InferInput<typeof encounterFileSchema>;
export type CharacterFile = v.InferInput<typeof characterFileSchema>;
export type CardFile = v.InferInput<typeof cardFileSchema>;
type TypedEncounter = v.InferOutput<typeof encounterFileSchema>;
type TypedCharacter = TypedEncounter['characters'][number];

/** A set-up from an encounter file, or from the first encounter of a content pack. */
export function readEncounter(file: unknown, seal: Sealer): Setup {
  if (!isPack(file)) return setupOf(parseEncounter(file), seal);
  const item = itemsIn(file).find(({ kind }) => kind === ENCOUNTER_KIND);
  if (!item) throw problems.noEncounter();
  return setupOf(parseTyped(encounterSchema, item.value), seal);
}

export function parseEncounter(file: unknown): Encounter {
  const encounter = parseTyped(encounterFileSchema, file);
  const { name, maxRounds, stepping } = encounter;
  const space = spaceOf(encounter);
  const chosen = encounter.characters.map((character) => chosenPlace(space, character));
  const taken = chosen.flatMap((place) => (place === undefined ? [] : place));
  const characters = encounter.characters.map((character, index) => {
    const field: Field = {
      space,
      combatants: taken.map((place) => ({ place, presence: 'present' })),
    };
    const place = chosen[index] ?? frontPlace(field, character.side);
    if (place === undefined) throw problems.noRoom(en(character.name));
    taken.push(place);
    return { ...withCards(encounter, character), place };
  });
  return { name, space, maxRounds, stepping, characters };
}

/** One character, whose cards are among those of the file. */
export function parseCharacter(
  file: Omit<EncounterFile, 'characters'>,
  character: CharacterFile,
): Character {
  const encounter = parseInput(encounterFileSchema, { ...file, characters: [] });
  return withCards(encounter, parseInput(characterFileSchema, character));
}

/** One card, which may name a common status or be given its own. */
export function parseCard(file: CardFile & Pick<Card, 'name'>, status?: Status): Card {
  const { status: key, rounds, ...card } = parseInput(cardFileSchema, file);
  return completed({ ...card, name: file.name, status: status ?? statusOf({}, key, rounds) });
}

function withCards(
  encounter: TypedEncounter,
  { name, emblem, side, hp, maxHp = hp, actionValue, abilities, ...character }: TypedCharacter,
): Character {
  const keys = [...new Set([...character.cards, ...character.tactics.map(({ card }) => card)])];
  return {
    ...{ name, emblem, side, hp, maxHp, actionValue, abilities },
    cards: keys.map((key) => {
      const { status, rounds, ...card } = lookUp('cards', encounter.cards, key);
      return completed({
        ...card,
        name: card.name ?? key,
        status: statusOf(encounter.statuses, status, rounds),
      });
    }),
    tactics: character.tactics.map(({ card, hpAtMost }) => ({
      slot: keys.indexOf(card),
      hpAtMost,
    })),
  };
}

function statusOf(
  own: TypedEncounter['statuses'],
  key?: string,
  rounds?: number,
): Status | undefined {
  if (key === undefined) return undefined;
  const known: typeof own = { ...commonStatuses, ...own };
  const found = lookUp('statuses', known, key);
  return { ...found, name: found.name ?? key, rounds: rounds ?? found.rounds };
}

/** A card that names no target is for whom its effects suggest. */
function completed(card: Partial<Card> & Pick<Card, 'name' | 'cost'>): Card {
  return { ...card, range: card.range ?? 1, target: card.target ?? inferTarget(card) };
}

function lookUp<Item>(list: string, items: Record<string, Item>, key: string): Item {
  const item = Object.hasOwn(items, key) ? items[key] : undefined;
  if (item === undefined) throw problems.undefinedKey(list, key);
  return item;
}

function spaceOf({ space, width, height, obstacles }: TypedEncounter): Space {
  if (space === 'line') return { kind: 'line' };
  const size = { width, height };
  return { kind: 'grid', ...size, obstacles: obstacles.map((cell) => cellOf(size, cell)) };
}

function chosenPlace(space: Space, { name, side, place }: TypedCharacter): Place | undefined {
  if (place === undefined || place === 'front') return undefined;
  if (space.kind === 'grid' && Array.isArray(place)) return cellOf(space, place);
  if (space.kind === 'grid' || Array.isArray(place)) throw problems.wrongSpace(en(name));
  return LANES.indexOf(place === 'back' ? `${side}-back` : place);
}

function cellOf(grid: { width: number; height: number }, [column, row]: [number, number]): Place {
  if (column > grid.width || row > grid.height) throw problems.offGrid(`[${column}, ${row}]`);
  return (row - 1) * grid.width + column - 1;
}

const problems = {
  noEncounter: () =>
    new Problem({ en: 'This pack holds no encounter.', ja: 'このパックに遭遇戦はありません。' }),
  undefinedKey: (list: string, key: string) =>
    new Problem({
      en: `"${key}" is not among the encounter's ${list}.`,
      ja: `「${key}」が ${list} にありません。`,
    }),
  wrongSpace: (name: string) =>
    new Problem({
      en: `${name}: a place is [column, row] on a grid, and "front" or "back" on the line.`,
      ja: `${name}：place はマス目なら [列, 行]、列なら "front" か "back" です。`,
    }),
  offGrid: (cell: string) =>
    new Problem({ en: `${cell} is off the grid.`, ja: `${cell} はマス目の外です。` }),
  noRoom: (name: string) =>
    new Problem({ en: `The grid has no room for ${name}.`, ja: `${name}を置くマスがありません。` }),
};

// A set-up position, as a scenario file writes it.
import * as v from 'valibot';
import { range } from '../../../engine/lists';
import { listOf, parseInput } from '../../../engine/schemas';
import type { Sealer } from '../../../engine/secrets/dealer';
import { makeDeck, show } from '../../../engine/secrets/deck';
import { en, type Name, Problem } from '../../../engine/text';
import { sampleDecks } from '../content/samples';
import { recognise } from '../recognise/recognise';
import { type Card, cardSchema } from '../rules/cards';
import { rules } from '../rules/ruleset';
import type { Player, State } from '../rules/state';
import { DECK_SIZE, ICONS, isPublic, REFRESH_RULES, type Zone } from '../rules/vocabulary';

const pile = v.optional(listOf(v.string(), DECK_SIZE), []);

const playerSchema = v.optional(
  v.strictObject({
    ...{
      deck: pile,
      hand: pile,
      stock: pile,
      waiting: pile,
      clock: pile,
      level: pile,
      climax: pile,
    },
    /** By position, from 1; null leaves one open. */
    stage: v.optional(listOf(v.nullable(v.string()), 5), []),
  }),
  {},
);

const definitionSchema = v.partial(
  v.strictObject({ ...cardSchema.entries, abilities: v.array(v.string()) }),
);

const positionSchema = v.strictObject({
  rules: v.optional(v.picklist(REFRESH_RULES), 'current'),
  cards: v.optional(v.record(v.string(), definitionSchema), {}),
  /** The Japanese for any card's name or ability. */
  ja: v.optional(v.record(v.string(), v.string()), {}),
  white: playerSchema,
  black: playerSchema,
});

type Position = v.InferOutput<typeof positionSchema>;

/** Besides the sample cards: `card`, which is plain, `climax`, and a climax named for each icon. */
const BUILT_IN: Position['cards'] = {
  card: {},
  climax: { type: 'climax' },
  ...Object.fromEntries(ICONS.map((icon) => [icon, { type: 'climax', triggers: [icon] }])),
};

function cardNamed(name: string, position: Position): Card {
  const definition = position.cards[name] ?? BUILT_IN[name];
  const sample = sampleDecks.flatMap(({ cards }) => cards).find((card) => en(card.name) === name);
  if (!definition && sample) return sample;
  if (!definition) {
    throw new Problem({
      en: `No card is called "${name}".`,
      ja: `「${name}」というカードはありません。`,
    });
  }
  const translated = (english: string): Name => {
    const ja = new Map(Object.entries(position.ja)).get(english);
    return ja ? { en: english, ja } : english;
  };
  return {
    ...{
      code: name,
      name: translated(name),
      type: 'character',
      colour: 'yellow',
      triggers: [],
      traits: [],
    },
    ...{ level: 0, cost: 0, power: 1000, soul: 1 },
    ...definition,
    abilities: (definition.abilities ?? []).map(translated).map(recognise),
  };
}

/** `"6 card"` is six copies. */
function copiesOf(entry: string): string[] {
  const [, copies = '1', name = entry] = /^(\d\d?) (.+)$/.exec(entry) ?? [];
  return range(Number(copies)).map(() => name);
}

function lay(player: Player, position: Position, seal: Sealer): void {
  const { seat, zones } = player;
  const { stage, ...piles } = position[seat];
  const listed = { ...piles, stage: stage.filter((name) => name !== null) };
  const placed = Object.entries(listed).flatMap(([zone, entries]) =>
    entries.flatMap(copiesOf).map((name) => ({ zone: zone as Zone, name })),
  );
  // Cards that the position leaves out lie in memory, where they touch nothing.
  while (placed.length < DECK_SIZE) placed.push({ zone: 'memory', name: 'card' });
  const list = placed.map(({ name }) => cardNamed(name, position));
  player.seal = seal(seat, list);
  player.deck = makeDeck({ owner: seat, seal: player.seal, nonce: '', size: list.length });
  zones.deck = [];
  placed.forEach(({ zone }, card) => {
    zones[zone].push(card);
    if (isPublic(zone)) show(player.deck, card, list[card]);
    if (zone === 'hand') player.deck.exposure[card] = 'owner';
  });
  const positions = stage.flatMap((name, at) => (name === null ? [] : [at]));
  player.characters = zones.stage.map((card, index) => ({
    ...{ seat, card, position: positions[index] ?? 0, pose: 'stand' },
    ...{ boosts: [], markers: [], fresh: false, used: [] },
  }));
}

/** White's main phase, in a turn after the first. */
export function stagePosition(input: unknown, seal: Sealer): State {
  const position = parseInput(positionSchema, input);
  const state = rules.start({ paper: false, refresh: position.rules });
  for (const player of Object.values(state.players)) {
    lay(player, position, seal);
  }
  return { ...state, turn: 3, phase: 'main' };
}

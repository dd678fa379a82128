import type { Catalogue, Importer } from '../../content/kind';
import { layout } from '../../content/layout';
import { problems, within } from '../../content/problems';
import { field } from '../../content/typed';
import { parseInput } from '../../engine/schemas';
import { Problem } from '../../engine/text';
import { parseTyped } from '../../engine/tidy';
import { readEncounter } from './encounter';
import { terms } from './i18n/terms';
import { deckKind } from './kinds';
import { cardSchema, DECK_SIZE } from './rules/cards';

const importRoster: Importer = ({ json }) =>
  field(json, 'roster')
    ? readEncounter(json).roster.map((value) => ({ kind: deckKind, value }))
    : undefined;

const importCharacter: Importer = ({ json }) => {
  const cards = field(json, 'cards');
  return Array.isArray(cards) && cards.some((card) => field(card, 'copies'))
    ? [{ kind: deckKind, value: parseTyped(deckKind.schema, json) }]
    : undefined;
};

const deckTable = layout({
  columns: {
    name: ['Name', '名前', 'Card', 'Card name', 'カード名', 'カード'],
    copies: ['Copies', '枚数', 'Count', 'Quantity', 'Qty'],
    power: ['Power', 'パワー'],
    colour: ['Colour', '色', 'Color'],
    kind: ['Kind', '種類', 'Type'],
    damage: ['Damage', 'ダメージ'],
    evades: ['Evades', '回避'],
  },
  required: ['name', 'power', 'colour'],
  read(rows, { title }) {
    if (rows.length > DECK_SIZE) throw new Problem(problems.tooMany(DECK_SIZE));
    const cards = rows.map((row) =>
      within(row.place, () =>
        parseInput(cardSchema, {
          name: row.text('name') ?? row.missing('name'),
          copies: row.whole('copies', 1, DECK_SIZE),
          power: row.whole('power', 0, 9) ?? row.missing('power'),
          colour: row.word('colour', terms.colours) ?? row.missing('colour'),
          kind: row.word('kind', terms.kinds),
          damage: row.whole('damage', 0, 9),
          evades: row
            .text('evades')
            ?.split(/[\s/／,、・]+/)
            .map((typed) => row.word('evades', terms.colours, typed)),
        }),
      ),
    );
    const value = { ...deckKind.blank, name: title ?? deckKind.blank.name, cards };
    return [{ kind: deckKind, value }];
  },
});

export const catalogue: Catalogue = {
  kinds: [deckKind],
  importers: [importRoster, importCharacter],
  layouts: [deckTable],
};

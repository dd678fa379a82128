import type { Catalogue, Found, Importer } from '../../content/kind';
import { layout } from '../../content/layout';
import { within } from '../../content/problems';
import { readCard } from './import/card-data';
import { readImport } from './import/read-file';
import { deckKind, setKind } from './kinds';

const importList: Importer = (source): Found[] | undefined => {
  const imported = readImport(source);
  if (!imported) return undefined;
  const { deck, cards, problems: notes } = imported;
  const kind = deck ? deckKind : setKind;
  const name = deck?.name?.trim() ? deck.name : (source.title ?? kind.blank.name);
  const value = { ...deck, name, cards };
  return [{ kind, value, notes }];
};

const cardTable = layout({
  columns: {
    code: ['Code', 'カード番号', 'Card code', 'Card number', 'Card no'],
    name: ['Name', 'カード名', '名前', 'Card name'],
    type: ['Type', '種類', 'Card type'],
    colour: ['Colour', '色', 'Color'],
    level: ['Level', 'レベル'],
    cost: ['Cost', 'コスト'],
    power: ['Power', 'パワー'],
    soul: ['Soul', 'ソウル'],
    trigger: ['Trigger', 'トリガー', 'Triggers'],
    traits: ['Traits', '特徴', 'Attributes'],
    ability: ['Text', 'テキスト', 'Ability', 'Abilities', '能力'],
    count: ['Quantity', '枚数', 'Qty', 'Count', 'Amount', 'Copies', 'Num'],
  },
  required: ['code'],
  // Anything else is a deck list.
  applies: (columns) => columns.includes('type') && !columns.includes('count'),
  read(rows, { title }) {
    const cards = rows.map((row) =>
      within(row.place, () => {
        const cells = row.record();
        return readCard({
          ...cells,
          traits: cells.traits?.split(/[/／・]/),
          ability: cells.ability?.split('\n'),
        });
      }),
    );
    const value = { name: title ?? setKind.blank.name, cards };
    return [{ kind: setKind, value }];
  },
});

export const catalogue: Catalogue = {
  kinds: [deckKind, setKind],
  importers: [importList],
  layouts: [cardTable],
};

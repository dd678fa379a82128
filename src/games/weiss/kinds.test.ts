import { expect, test } from 'vitest';
import { importText } from '../../content/import';
import { keptWith } from '../../content/kind';
import { loadCatalogues } from '../catalogues';
import { sampleDecks } from './content/samples';
import { cardsOf } from './import/deck-check';
import { withCard } from './import/printed';
import { checked, deckKind, withCopy } from './kinds';

const games = await loadCatalogues();
const read = (text) => importText(text, games);
const SET =
  'カード番号,カード名,種類,色,レベル,コスト,パワー,ソウル,特徴\nZZ/W99-001,かもめ,キャラ,青,1,0,"4,500",1,鳥／海';

test('a sample deck in the library plays the same cards as it ships with', () => {
  expect(deckKind.samples.map((deck) => cardsOf(checked(deck, () => [])))).toEqual(
    sampleDecks.map(({ cards }) => cards),
  );
});

test('a spreadsheet of cards is a set, and one with quantities is a deck', () => {
  expect(read(SET)[0].value.cards).toMatchObject([
    { name: 'かもめ', type: 'character', colour: 'blue', power: 4500, traits: ['鳥', '海'] },
  ]);
  expect(read('Code,Quantity,Name,Cost,Type\nZZ/W99-001,4,Gull,0,CH')[0].value.rows).toEqual([
    { code: 'ZZ/W99-001', count: 4 },
  ]);
});

test('a deck’s own card data overrules the sets’', () => {
  const [set] = read(SET);
  const [{ value: list }] = read('4 ZZ/W99-001');
  const powerIn = (deck) => checked(deck, keptWith([set])).rows[0].card.power;
  expect(powerIn(list)).toBe(4500);
  expect(powerIn(withCard(list, { ...set.value.cards[0], power: 500 }))).toBe(500);
});

test('a card that is added twice is one row, and needs its set no more', () => {
  const [card] = read(SET)[0].value.cards;
  const deck = withCopy(withCopy(deckKind.blank, card), card);
  expect(checked(deck, () => []).rows).toMatchObject([{ count: 2, card: { name: 'かもめ' } }]);
});

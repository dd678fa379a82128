import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sourceOf } from '../../../content/source';
import { Problem } from '../../../engine/text';
import { cardsOf, checkDeck } from './deck-check';
import { lookupIn } from './printed';
import { readImport as readSource } from './read-file';

const readImport = (text) => readSource(sourceOf(text));
const json = JSON.stringify;
const ROWS = [
  { code: 'ZZ/W99-E001', count: 2 },
  { code: 'ZZ/W99-TE02', count: 1 },
];
const entry = (code, more = {}) => ({
  ...{ code, name: `Card ${code}`, type: 'Character', color: 'RED', level: '1', cost: '0' },
  ...{ power: '4000', soul: 1, trigger: [], ability: [], ...more },
});
const encore = (sid) => ({
  ...{
    set: 'ZZ',
    side: 'W',
    release: '99',
    sid,
    cardtype: 'CH',
    colour: 'BLUE',
    level: 0,
    cost: 0,
    power: 500,
    soul: 1,
  },
  locale: {
    EN: { name: 'Gull', ability: ['【CONT】 Assist +500'] },
    NP: { name: 'かもめ', ability: ['【永】 応援'] },
  },
});
const set = (...entries) => readImport(json(entries));
const problemsOf = ({ problems }) => problems.map(({ en }) => en);

test.each(
  Object.entries({
    'Encore JSON': json({ name: 'Mine', cards: ['E001', 'E001', 'TE02'].map(encore) }),
    'Encore text': 'Characters\nZZ/W99-E001\t2\t3 Gulls x2\n\nClimaxes\nZZ/W99-TE02\t1\tWave',
    CSV: 'Code,Quantity,Name\r\nZZ/W99-E001,2,"Gull, Old"\r\nZZ/W99-TE02,1,Wave\r\n',
    'CSV from a spreadsheet':
      '\ufeffMy deck;;\n;;\nNAME;code;QTY\nGull;ZZ/W99-E001;２\n;;\nWave;ZZ/W99-TE02;1.0\nTotal;;3',
    'a simulator list': 'ZZ/W99-E001\nzz/w99-e001\nZZ/W99-TE02\n',
    'wsmtools JSON': json({ Name: 'Mine', Ratios: { 'ZZ/W99-E001': 2, 'ZZ/W99-TE02': '1' } }),
    'Deck Log JSON': json({
      title: 'Mine',
      list: ROWS.map(({ code, count }) => ({ card_number: code, num: count })),
    }),
    Cockatrice: `<?xml version="1.0"?><cockatrice_deck><zone name="main"><card number="2" name="ZZ/W99-E001 - Gull &amp; Co"/>
      <card number="1" name="ZZ/W99-TE02"/></zone><zone name="side"><card number="4" name="ZZ/W99-009"/></zone></cockatrice_deck>`,
    'a chat message': `\`\`\`json\n${json({ ratios: { 'ZZ/W99-E001': 2, 'ZZ/W99-TE02': 1 } })}\n\`\`\``,
    'counts before': '[My deck]\n2 ZZ/W99-E001 Gull\n1x ZZ/W99-TE02',
    'counts after': 'ZZ/W99-E001 x2\nZZ/W99-TE02 ×1',
    'counts with no space': '2xZZ/W99-E001\nZZ/W99-TE02x1',
    'full-width typing': '２　ＺＺ／Ｗ９９－Ｅ００１\nＺＺ／Ｗ９９ーＴＥ０２　１枚',
  }),
)('a deck reads from %s', (_, text) => {
  expect(readImport(text).deck.rows).toEqual(ROWS);
});

test.each([
  ['{"Ratios": {"ZZ/W99-001" 4}}', /JSON.*position 25/],
  ['4 ZZ/W99-001\nfour ZZ/W99-002', /^Line 2: "four" is not a number/],
  ['4 ZZ/W99-001\n4 ZZW99-002', /^Line 2: .* holds no card code/],
  ['Code,Quantity\nZZ/W99-001,-1', /^Line 2: "-1"/],
  ['999999999 ZZ/W99-001', /^Line 1: "999999999"/],
  ['<deck><zone name="main">\n<card name="ZZ/W99-001"></zone></deck>', /line 2, column/],
  [json({ list: [{ card_number: 'ZZ/W99-001' }] }), /^Card 1/],
  ['ZZ/W99-001\n'.repeat(501), /more than 500/],
])('a broken file names its cause and place: %#', (text, cause) => {
  expect(() => readImport(text)).toThrow(cause);
});

test('text with no card code is left to the other importers', () => {
  expect(readImport('Ren\t12\t9')).toBeUndefined();
});

test('any text or JSON is read or refused with a Problem', async () => {
  const shaped = fc
    .tuple(fc.constantFrom('cards', 'list', 'Ratios'), fc.jsonValue())
    .map(([key, value]) => json({ [key]: value }));
  await fc.assert(
    fc.property(fc.oneof(fc.string(), fc.json(), shaped), (text) => {
      try {
        readImport(text);
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
      }
    }),
  );
});

describe('a card set', () => {
  test('reads every way to write none, a number, a type and an icon', () => {
    const climax = {
      type: 'CLIMAX',
      level: '－',
      cost: 'N/A',
      power: '',
      soul: undefined,
      ability: ['-', '(Pants: a reminder)'],
    };
    const { cards, problems } = set(
      entry('ZZ/W99-001', { ...climax, trigger: ['Soul', 'Pants'], attributes: ['-'] }),
    );
    expect(problems).toEqual([]);
    expect(cards).toMatchObject([
      { type: 'climax', level: 0, triggers: ['soul', 'gate'], traits: [], texts: [] },
    ]);
  });

  test('lists a bad card and keeps the rest', () => {
    const read = set(
      entry('ZZ/W99-001', { level: 'high' }),
      null,
      entry('ZZ/W99-003', { trigger: ['Focus'] }),
      entry('ZZ/W99-004', { power: undefined }),
    );
    expect(read.cards.map(({ code }) => code)).toEqual(['ZZ/W99-003', 'ZZ/W99-004']);
    expect(problemsOf(read)).toEqual([
      'ZZ/W99-001: its level "high" cannot be read.',
      'Card 2: it has no readable code.',
      expect.stringMatching(/^ZZ\/W99-003: the trigger icon "focus"/),
      'ZZ/W99-004: it has no readable power.',
    ]);
  });

  test.each(['ZZ/W99-E074S', 'zz/w99-e074sp', 'ZZ/W99-E074b', 'ZZ/EN-W99-E074', 'EN-ZZ/W99-E074'])(
    'matches %s to its base card',
    (code) => {
      const [row] = readImport(code).deck.rows;
      expect(lookupIn(set(entry('ZZ/W99-E074a'), entry('ZZ/W99-E075')).cards)(row.code).code).toBe(
        'ZZ/W99-E074a',
      );
    },
  );

  test('from Encore has both languages, and its English is scripted', () => {
    const { deck, cards } = readImport(json({ cards: [encore('001')] }));
    const [card] = cardsOf(checkDeck(deck, lookupIn(cards)));
    expect(card).toMatchObject({
      name: { en: 'Gull', ja: 'かもめ' },
      abilities: [{ script: { aura: {} } }],
    });
  });

  test('leaves to hand an ability that names in English a card named in Japanese', () => {
    const { cards } = set(
      entry('ZZ/W99-001', { name: 'かもめ', ability: ['【AUTO】 Bond/"Gull" [(1)]'] }),
    );
    const [card] = cardsOf(
      checkDeck({ rows: [{ code: 'ZZ/W99-001', count: 1 }] }, lookupIn(cards)),
    );
    expect(card.abilities[0]).toEqual({
      kind: 'auto',
      text: expect.any(String),
      when: expect.any(Array),
      unresolved: { names: ['Gull'], traits: [] },
    });
  });
});

test('the deck check names each problem', () => {
  const { cards } = set(
    entry('ZZ/W99-001', { name: 'Twin' }),
    entry('ZZ/W99-002', { name: 'Twin' }),
    entry('ZZ/W99-003', {
      ability: [
        '【CONT】 You may put any number of cards with the same card name as this card into your deck.',
      ],
    }),
    ...[4, 5, 6].map((number) => entry(`ZZ/W99-00${number}`, { type: 'Climax' })),
  );
  const { deck } = readImport(
    '3 ZZ/W99-001\n2 ZZ/W99-002\n34 ZZ/W99-003\n3 ZZ/W99-004\n3 ZZ/W99-005\n3 ZZ/W99-006\nZZ/W99-007',
  );
  const checked = checkDeck(deck, lookupIn(cards));
  expect(checked.isPlayable).toBe(false);
  expect(problemsOf(checked)).toEqual([
    'The deck has 49 cards, and needs 50.',
    'The deck has 9 climaxes, where 8 are allowed.',
    'Twin: 5 copies, where 4 are allowed.',
    expect.stringMatching(/^ZZ\/W99-007: there is no data/),
  ]);
});

import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { importText } from '../../../content/import';
import { catalogue } from '../catalogue';
import { terms } from '../i18n/terms';
import { characterKind } from '../kinds';
import { makeCcfolia } from '../to-ccfolia';

const read = (text) => importText(text, [catalogue]);
const ccfolia = (data) => read(JSON.stringify({ kind: 'character', data }))[0];
const gauge = (label, value, max) => ({ label, value, max });
const asked = ({ queries }) =>
  queries.map(({ fields, options }) => [fields[0], ...options.map(({ label }) => label)]);

describe('Ccfolia', () => {
  test('HP and initiative are taken without a question', () => {
    const found = ccfolia({
      name: 'Ren',
      initiative: 7,
      status: [gauge('MP', 1, 2), gauge('ＨＰ', '8', 12)],
    });
    expect(found.value).toMatchObject({ name: 'Ren', hp: 8, maxHp: 12, actionValue: 7 });
    expect(found.queries).toEqual([]);
  });

  test('行動値 comes before initiative', () => {
    expect(
      ccfolia({ initiative: 7, params: [{ label: '行動値', value: '11' }] }).value.actionValue,
    ).toBe(11);
  });

  test('what is absent is asked for, with whatever might be meant', () => {
    const found = ccfolia({
      name: 'Ren',
      initiative: 0,
      status: [gauge('生命力', 5, 6)],
      params: [gauge('DEX', '13')],
    });
    expect(asked(found)).toEqual([
      ['maxHp', '生命力 5/6'],
      ['actionValue', 'DEX 13'],
    ]);
  });

  test('a number out of range is named and asked for, not cut to fit', () => {
    const found = ccfolia({ name: 'Ren', initiative: 120, status: [gauge('HP', 5, 0)] });
    expect(found.notes.map(({ en }) => en)).toEqual([
      'initiative: "120" is not a whole number from 1 to 99.',
    ]);
    expect([found.value.maxHp, asked(found)]).toEqual([5, [['actionValue']]]);
  });

  test('an exported character reads back with its name, HP, action value and abilities', async () => {
    const score = fc.integer({ min: 1, max: 5 });
    const figures = fc.record({
      name: fc.string({ unit: 'grapheme', minLength: 1, maxLength: 20 }).map((name) => `<${name}>`),
      hp: fc.integer({ min: 0, max: 50 }),
      maxHp: fc.integer({ min: 50, max: 9999 }),
      actionValue: fc.integer({ min: 1, max: 99 }),
      abilities: fc.record({ body: score, skill: score, mind: score }),
    });
    await fc.assert(
      fc.property(figures, fc.constantFrom('en', 'ja'), (own, language) => {
        const [found] = read(makeCcfolia({ ...characterKind.samples[1], ...own }, language));
        expect(found).toMatchObject({ value: own, queries: [], notes: [] });
      }),
    );
  });
});

describe('Udonarium', () => {
  const piece = (name, ...data) =>
    `<character><data name="character"><data name="common"><data name="name">${name}</data></data>${data.join('')}</data></character>`;
  const resource = (name, now, most) =>
    `<data type="numberResource" currentValue="${now}" name="${name}">${most}</data>`;

  test('a gauge’s text is its maximum', () => {
    const [{ value }] = read(
      piece('A &amp; B', resource('HP', 3, 9), '<data name="行動値">１２</data>'),
    );
    expect(value).toMatchObject({ name: 'A & B', hp: 3, maxHp: 9, actionValue: 12 });
  });

  test('a monster with HP for each part is asked about', () => {
    const [found] = read(
      piece('Hydra', resource('頭:HP', 3, 9), resource('尾:HP', 4, 4), resource('MP', 1, 1)),
    );
    expect(asked(found)[0]).toEqual(['maxHp', '頭:HP 3/9', '尾:HP 4/4']);
  });

  test('a room gives each of its characters', () => {
    expect(
      read(`<room>${piece('A')}<card/>${piece('B')}</room>`).map(({ value }) => value.name),
    ).toEqual(['A', 'B']);
  });
});

describe('spreadsheets', () => {
  test('a roster gives characters, and asks for a number that is blank', () => {
    const [ren, ogre] = read('名前,HP,行動値,陣営\nレン,8/12,9,味方\n鬼,30,,敵');
    expect(ren.value).toMatchObject({
      name: 'レン',
      hp: 8,
      maxHp: 12,
      actionValue: 9,
      side: 'party',
    });
    expect([ogre.value.side, asked(ogre)]).toEqual(['enemy', [['actionValue']]]);
  });

  test('a card list gives cards, aimed by their effects', () => {
    const cards = read(
      'Name,Cost,Damage,Heal,Status,Rounds\nSting,3,１ｄ４,,毒,5\nSalve,4,-,2d4+1,,',
    );
    expect(cards.map(({ value }) => value)).toMatchObject([
      { name: 'Sting', damage: '1D4', target: 'enemy', status: { hpPerRound: -2, rounds: 5 } },
      { name: 'Salve', heal: '2D4+1', target: 'ally' },
    ]);
  });

  test.each(['0', '０', '0.0', 'None', 'なし'])(
    '%s in an effect’s column means no such effect',
    (unused) => {
      const [{ value }] = read(
        `Name,Cost,Damage,Heal,Revive,Status\nBalm,2,${unused},1d8,${unused},${unused}`,
      );
      expect(value).toEqual({ name: 'Balm', cost: 2, target: 'ally', range: 1, heal: '1D8' });
    },
  );

  test.each([
    ['敵', 'enemy'],
    ['敵単体', 'enemy'],
    ['All enemies', 'enemies'],
    ['味方全体', 'allies'],
    ['One ally', 'ally'],
  ])('the target %s is read as %s', (text, expected) => {
    expect(read(`Name,Cost,Target,Move\nHop,2,${text},1`)[0].value.target).toBe(expected);
  });

  test('a row gives a card with exactly the effects and the target that it names', async () => {
    const amount = fc.constantFrom(undefined, '3', '1D6', '2D4+1');
    const effects = fc.record({
      target: fc.constantFrom(...Object.keys(terms.targets)),
      ...{ damage: amount, heal: amount, revive: amount },
      move: fc.constantFrom(undefined, 2),
    });
    await fc.assert(
      fc.property(effects, fc.constantFrom('', '0', '-'), (expected, unused) => {
        const cells = Object.values(expected).map((cell) => cell ?? unused);
        const [{ value }] = read(
          `Name,Cost,${Object.keys(expected).join()}\nHop,2,${cells.join()}`,
        );
        expect(value).toEqual({ name: 'Hop', cost: 2, range: 1, ...expected });
      }),
    );
  });

  test.each([
    ['Name,Cost,Damage\nSting,3,1D4\nSlam,3,lots', /^Row 3: damage: /],
    ['Name,Cost,Target\nSting,3,them', /^Row 2: Target: "them" is none of: One opponent/],
    ['Name,HP,Max HP\nRen,12,9', /^Row 2: HP: "12" is not a whole number from 0 to 9/],
    ['Name,Cost\n,3', /^Row 2: Name: This cell is empty/],
  ])('%j is refused by row and column', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});

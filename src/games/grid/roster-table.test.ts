import { expect, test } from 'vitest';
import { importText } from '../../content/import';
import { loadCatalogues } from '../catalogues';

const games = await loadCatalogues();
const read = (text) => importText(text, games, 'Club')[0];

const HEADER = '|名前|性別|攻撃|防御|体力|精神|FS|能力名|発動|成功|備考|';
const ROW = '|[[ミオ]]|女|10|5|7|3|5|月の槍|80|100|前方を貫く|';

test.each([
  ['with its headings', `${HEADER}\n${ROW}`],
  ['without its headings', ROW],
  ['without its closing bar', `${HEADER}\n${ROW.slice(0, -1)}`],
  ['moved to a spreadsheet', `${HEADER}\n${ROW}`.replaceAll('|', '\t')],
  ['whose headings are links', `${HEADER.replace('名前', '[[名前]]')}\n${ROW}`],
  [
    'under prose, with styles and captions',
    `*名簿\n|CENTER:|||||||||||c\n${HEADER.replaceAll(/\|(?=.)/g, '|~')}h\n|>|>|>|スタメン|\n${ROW.replace('[[ミオ]]', "BGCOLOR(#fee):''[[ミオ>mio]]''").replace('80', '&color(red){８０％}')}\n以上`,
  ],
  ['as Markdown', `${HEADER}\n|${':--|'.repeat(11)}\n${ROW}`],
  [
    'from a spreadsheet in English',
    'Name\tAttack\tDefense\tHP\tSpirit\tFS\tAbility\tRate\tSuccess\tNotes\nミオ\t10\t5\t7\t3\t5\t月の槍\t80%\t100\t前方を貫く',
  ],
])('the wiki table %s gives the team', (_, text) => {
  expect(read(text).value).toMatchObject({
    name: 'Club',
    members: [
      {
        name: 'ミオ',
        stats: { attack: 10, defence: 5, stamina: 7, spirit: 3, fs: 5 },
        ability: {
          name: '月の槍',
          type: 'special',
          rate: 80,
          finalRate: true,
          success: 100,
          text: '前方を貫く',
        },
      },
    ],
  });
});

test('a team within the budget can be played as it is imported', () => {
  const { kind, value } = read(ROW);
  expect(kind.faults(value)).toEqual([]);
});

test.each([
  [`${HEADER}\n${ROW}\n${ROW.replace('|7|', '|?|')}`, /^Row 3: 体力: "\?" is not a whole number/],
  ['名前,攻撃,防御,体力,FS\nミオ,1,2,3,4', /needs a column headed Spirit or 精神/],
  [`${HEADER}\n${ROW.replace('ミオ', 'ミ\nオ')}\n${ROW}`, /^Row 2: 攻撃: This cell is empty/],
  [Array(17).fill(ROW).join('\n'), /limit of 16/],
])('a table with a fault is refused with its cause (%#)', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

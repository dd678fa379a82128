import { headed, line, sentences } from '../../../engine/phrasing';
import type { References } from '../rules/script';

const fieldNames: Partial<Record<string, string>> = {
  ...{ code: 'カード番号', name: 'カード名', type: '種類', colour: '色', level: 'レベル' },
  ...{
    cost: 'コスト',
    power: 'パワー',
    soul: 'ソウル',
    triggers: 'トリガー',
    traits: '特徴',
    text: 'テキスト',
  },
};

/** What can be wrong with a file, a card or a deck. */
export const problems = {
  tooManyRows: (most: number) =>
    line(`The file has more than ${most} cards.`, `カードが${most}件を超えています。`),
  at: headed,
  line: (number: number) => line(`Line ${number}`, `${number}行目`),
  entry: (number: number) => line(`Card ${number}`, `${number}件目`),
  same: (words: string) => line(words, words),
  noCount: line('the number of copies is missing.', '枚数がありません。'),
  badCount: (typed: string, most: number) =>
    line(
      `"${typed}" is not a number of copies from 0 to ${most}.`,
      `「${typed}」は枚数（0～${most}）として読めません。`,
    ),
  badCode: (typed: string) =>
    line(`"${typed}" holds no card code.`, `「${typed}」にカード番号がありません。`),
  badField: (field: string, typed: string) =>
    line(
      `its ${field} "${typed}" cannot be read.`,
      `${fieldNames[field] ?? field}の「${typed}」を読めません。`,
    ),
  noField: (field: string) =>
    line(`it has no readable ${field}.`, `${fieldNames[field] ?? field}を読み取れません。`),
  unknownIcon: (icon: string) =>
    line(
      `the trigger icon "${icon}" is unknown, and is resolved by hand.`,
      `トリガーアイコン「${icon}」は未対応のため、手動で解決します。`,
    ),
  unresolved: ({ names, traits }: References) =>
    sentences(
      ...names.map((name) =>
        line(
          `No card in this title’s data is named "${name}".`,
          `この作品のカードデータに「${name}」という名前のカードがありません。`,
        ),
      ),
      ...traits.map((trait) =>
        line(
          `No card in this title’s data has the trait 《${trait}》.`,
          `この作品のカードデータに特徴《${trait}》を持つカードがありません。`,
        ),
      ),
    ),
  manualAbility: line('An ability is run by hand.', '手動で処理する能力があります。'),
  noIcon: line(
    'This climax has no trigger icon. If the printed card has one, edit the card.',
    'このクライマックスにはトリガーアイコンがありません。実物にある場合はカードを編集してください。',
  ),
  noData: line(
    'there is no data for this card. Import its set, or fill it in by hand.',
    'カードデータがありません。セットを読み込むか、手で入力してください。',
  ),
  unreadableDeck: line(
    'The opened deck is not a list of cards.',
    '公開されたデッキをカードとして読めません。',
  ),
  size: (cards: number, wanted: number) =>
    line(
      `The deck has ${cards} cards, and needs ${wanted}.`,
      `デッキが${cards}枚です。${wanted}枚にしてください。`,
    ),
  copies: (copies: number, most: number) =>
    line(`${copies} copies, where ${most} are allowed.`, `${copies}枚あります（上限${most}枚）。`),
  climaxes: (climaxes: number, most: number) =>
    line(
      `The deck has ${climaxes} climaxes, where ${most} are allowed.`,
      `クライマックスが${climaxes}枚あります（上限${most}枚）。`,
    ),
};

import { en, ja, joinNames, type Name, Problem, type Text } from '../engine/text';

const quote = (typed: string): string => (typed.length > 40 ? `${typed.slice(0, 40)}…` : typed);

export const at = (place: Name, cause: Text): Text => ({
  en: `${quote(en(place))}: ${cause.en}`,
  ja: `${quote(ja(place))}：${cause.ja}`,
});

/** Puts a place before whatever Problem the work throws. */
export function within<Result>(place: Name, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof Problem ? new Problem(at(place, error.text)) : error;
  }
}

export const problems = {
  row: (number: number): Text => ({ en: `Row ${number}`, ja: `${number}行目` }),
  item: (number: number): Text => ({ en: `Item ${number}`, ja: `${number}件目` }),
  empty: { en: 'There is nothing in it to import.', ja: '読み込める内容がありません。' },
  unknownFormat: {
    en: 'Entaku does not recognise this. It reads content packs, Ccfolia and Udonarium characters, deck lists with card codes, and tables under a row of headings such as Name, HP.',
    ja: '形式を判別できません。読めるのは、コンテンツパック、ココフォリアとユドナリウムのキャラクター、カード番号のあるデッキリスト、「名前」「HP」などの見出し行がある表です。',
  },
  workbook: {
    en: 'This is a workbook. Copy its cells and paste them, or save it as CSV UTF-8.',
    ja: '表計算のブックです。セルをコピーして貼り付けるか、CSV UTF-8で保存してください。',
  },
  brokenZip: {
    en: 'The zip is cut off or damaged.',
    ja: 'zipが途中で切れているか、壊れています。',
  },
  zipTooLarge: (bytes: number): Text => ({
    en: `The zip’s XML unpacks to more than the limit of ${bytes / 1e6} MB.`,
    ja: `zip内のXMLが、展開すると上限の${bytes / 1e6}MBを超えます。`,
  }),
  badXml: (cause: string): Text => ({
    en: `This is not valid XML: ${cause}`,
    ja: `XMLとして読めません（${cause}）`,
  }),
  tooDeep: { en: 'The XML is nested too deeply.', ja: 'XMLの入れ子が深すぎます。' },
  tooMany: (most: number): Text => ({
    en: `It has more than the limit of ${most} entries.`,
    ja: `件数が上限の${most}件を超えています。`,
  }),
  savedBattle: {
    en: 'This is a saved battle. Open it from the home screen, or with "entaku replay".',
    ja: '保存した戦闘のファイルです。ホーム画面の「ファイルを開く」から開いてください。',
  },
  backup: {
    en: 'This is a private backup of a whole phone. Restore it in the app, under Backup on the home screen.',
    ja: '端末全体の非公開のバックアップです。アプリのホーム画面の「バックアップ」から復元してください。',
  },
  newerPack: {
    en: 'This pack is from a newer Entaku. Update the app, and try again.',
    ja: '新しいバージョンの円卓で作られたパックです。アプリを更新してからお試しください。',
  },
  unknownKind: (id: string): Text => ({
    en: `This version has no kind of content "${quote(id)}".`,
    ja: `このバージョンには「${quote(id)}」という種類がありません。`,
  }),
  openQuote: { en: 'A quotation mark is not closed.', ja: '引用符が閉じていません。' },
  extraCells: {
    en: 'It has more cells than there are headings. Put quotes round a cell that holds the separator.',
    ja: '見出しよりセルが多くあります。区切り文字を含むセルは引用符で囲んでください。',
  },
  noColumn: (names: readonly string[]): Text => ({
    en: `The table needs a column headed ${names.join(' or ')}.`,
    ja: `表に「${names.join('」か「')}」の列が必要です。`,
  }),
  twoColumns: (heading: string): Text => ({
    en: `Two columns are headed "${quote(heading)}". Rename or remove one.`,
    ja: `「${quote(heading)}」の列が2つあります。片方の見出しを変えるか、削除してください。`,
  }),
  unread: (headings: string[]): Text => {
    const names = joinNames(headings.slice(0, 12).map(quote));
    return { en: `Columns left out: ${names.en}.`, ja: `読み込まなかった列：${names.ja}` };
  },
  summary: {
    en: 'It looks like a total, and was left out.',
    ja: '集計行とみなし、読み込みませんでした。',
  },
  emptyCell: { en: 'This cell is empty.', ja: '空欄です。' },
  notWhole: (typed: string, least: number, most: number): Text => ({
    en: `"${quote(typed)}" is not a whole number from ${least} to ${most}.`,
    ja: `「${quote(typed)}」は${least}～${most}の整数ではありません。`,
  }),
  notAmong: (typed: string, words: Name[]): Text => ({
    en: `"${quote(typed)}" is none of: ${joinNames(words).en}.`,
    ja: `「${quote(typed)}」は、${joinNames(words).ja}のどれでもありません。`,
  }),
};

import type { Text } from './text';

/** Why an entry is void, where the reason is the same in every game. */
export const refusals = {
  malformed: { en: 'That action could not be read.', ja: 'その操作は読み取れませんでした。' },
  fault: {
    en: 'The rules could not carry that out, so nothing changed.',
    ja: 'ルールがその操作を処理できなかったため、何も変わっていません。',
  },
  stale: {
    en: 'The table had already moved on.',
    ja: '卓がすでに先へ進んでいました。',
  },
  notYourSeat: { en: 'Another phone plays that seat.', ja: 'その席は別の端末が担当しています。' },
  notSeated: { en: 'Take a seat first.', ja: '先に席に着いてください。' },
  noSuchSeat: { en: 'This battle has no such seat.', ja: 'この戦闘にその席はありません。' },
  seatTaken: { en: 'Someone took that seat first.', ja: 'その席は先に埋まりました。' },
  captainFirst: {
    en: 'The team’s first player sits down first, and lets teammates in.',
    ja: '先にチームの1人目が着席し、仲間の参加を承認します。',
  },
  holderPresent: {
    en: 'The seat’s holder was still playing.',
    ja: 'その席の担当者はまだプレイ中でした。',
  },
  needsWitness: {
    en: 'Taking over a seat takes the consent of another seated phone.',
    ja: '席を引き継ぐには、着席している別の端末の同意が必要です。',
  },
  otherDeal: {
    en: 'The cards had been dealt again by then.',
    ja: 'その時点で、カードはすでに配り直されていました。',
  },
  seatHasSecrets: {
    en: 'This seat holds hidden cards. Have its next player ask for it.',
    ja: 'この席には非公開のカードがあります。次の担当者に交代を申請してもらってください。',
  },
  questionOpen: {
    en: 'A roll or a choice has to be finished first.',
    ja: '先にダイスか選択を済ませてください。',
  },
  noQuestion: { en: 'Nothing is being asked now.', ja: '今は回答を求められていません。' },
  badAnswer: { en: 'That answer does not fit the question.', ja: 'その回答は質問に合いません。' },
  nothingToUndo: { en: 'There is nothing to undo.', ja: '取り消せる操作がありません。' },
  nothingToRedo: { en: 'There is nothing to redo.', ja: 'やり直せる操作がありません。' },
  notYourVote: { en: 'That is for others to decide.', ja: 'それは他の人が決めることです。' },
  notOver: { en: 'The battle is not over yet.', ja: '戦闘はまだ終わっていません。' },
  settled: {
    en: 'The result is confirmed and can no longer change.',
    ja: '結果は確定済みで、もう変更できません。',
  },
} satisfies Record<string, Text>;

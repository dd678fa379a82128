import type { Text } from '../../../engine/text';

/** Why the rules refuse an action. */
export const reasons = {
  over: { en: 'The match is over.', ja: '対戦は終了しています。' },
  notNow: { en: 'That cannot be done now.', ja: '今はその操作はできません。' },
  notYourTurn: { en: 'It is your opponent’s turn.', ja: '相手の番です。' },
  noBattle: { en: 'No battle is being played now.', ja: '今は弾幕戦の最中ではありません。' },
  halted: { en: 'The battle has stopped.', ja: '弾幕戦は止まっています。' },
  tooLong: {
    en: 'This battle has gone on too long. Declare its end.',
    ja: '弾幕戦が長くなりすぎました。終了宣言をしてください。',
  },
  rosterFull: {
    en: 'This table has no room for more characters.',
    ja: 'この卓にはこれ以上キャラクターを追加できません。',
  },
  characterTaken: {
    en: 'Your opponent took that character first.',
    ja: 'そのキャラクターは相手が先に選びました。',
  },
  notInHand: { en: 'That card is not in your hand.', ja: 'そのカードは手札にありません。' },
  notInDeck: {
    en: 'The deck does not hold that many of that card.',
    ja: 'そのカードは山札にそれほど入っていません。',
  },
  nothingToRetrieve: {
    en: 'Only the card that you played last can be taken back.',
    ja: '回収できるのは最後にプレイしたカードだけです。',
  },
  covered: {
    en: 'A card has been played on it, so it cannot be taken back.',
    ja: '上にカードがプレイされたため、回収できません。',
  },
  retrievedTwice: {
    en: 'You cannot take a card back twice in a row.',
    ja: '弾幕回収は2回続けて行えません。',
  },
  deckNotEmpty: {
    en: 'You can declare the end once your deck is empty.',
    ja: '終了宣言は山札がなくなってから行えます。',
  },
  sameArea: {
    en: 'Your opponent picked that area. Pick another.',
    ja: 'そのエリアは相手が選びました。別のエリアを選んでください。',
  },
  mustResolve: {
    en: 'A mandatory effect is due, so you cannot pass.',
    ja: '強制の効果が残っているため、パスできません。',
  },
  accidentTiming: {
    en: 'Accidents count only at the check, right after the end declaration.',
    ja: '弾幕事故が起きるのは、終了宣言直後の確認のときだけです。',
  },
  faults: {
    power: { en: 'It takes equal or higher power.', ja: '同じかそれ以上のパワーが必要です。' },
    colour: { en: 'It does not evade that colour.', ja: 'その色は回避できません。' },
    unevadable: { en: 'That card cannot be evaded.', ja: 'そのカードは回避不可です。' },
  },
  pickRemoved: (count: number): Text => ({
    en: `Pick exactly ${count} of your removed cards.`,
    ja: `取り除かれたカードからちょうど${count}枚選んでください。`,
  }),
  outOfRange: (most: number): Text => ({
    en: `It stays between 0 and ${most}.`,
    ja: `0から${most}の範囲で指定してください。`,
  }),
};

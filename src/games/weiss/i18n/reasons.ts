import type { Text } from '../../../engine/text';
import type { Colour } from '../rules/vocabulary';
import { colourNames } from './terms';

/** Why a move is refused. */
export const reasons = {
  over: { en: 'The game is over.', ja: 'ゲームは終了しています。' },
  notNow: { en: 'That cannot be done now.', ja: '今はその操作はできません。' },
  notYourMove: { en: 'It is your opponent’s move.', ja: '相手の操作を待っています。' },
  notInHand: { en: 'That card is not in your hand.', ja: 'そのカードは手札にありません。' },
  notYourCard: { en: 'You cannot reach that card.', ja: 'そのカードは操作できません。' },
  closeFirst: { en: 'Finish the open effect first.', ja: '先に解決中の効果を終えてください。' },
  noAbility: { en: 'The card has no such ability to use.', ja: '使える能力がありません。' },
  oncePerTurn: { en: 'That ability works once a turn.', ja: 'その能力は1ターンに1回までです。' },
  cannotPay: { en: 'You cannot pay the cost.', ja: 'コストを払えません。' },
  noCounter: {
    en: 'Only a card with the counter mark can be played now.',
    ja: '今プレイできるのはカウンターアイコンを持つカードだけです。',
  },
  firstTurn: {
    en: 'The first player attacks only once in turn 1.',
    ja: '先攻の第1ターンは1回しかアタックできません。',
  },
  cannotAttack: {
    en: 'Only a standing character of the centre stage can attack.',
    ja: 'アタックできるのは前列でスタンドしているキャラだけです。',
  },
  attackKind: {
    en: 'This character cannot make that kind of attack.',
    ja: 'このキャラはその種類のアタックができません。',
  },
  notThere: {
    en: 'It cannot go there. Tap a lit place, or a button below.',
    ja: 'そこには置けません。光っている場所か、下のボタンをタップしてください。',
  },
  emptyZone: { en: 'There is no card there.', ja: 'そこにはカードがありません。' },
  level: (level: number): Text => ({
    en: `You need to be at level ${level}.`,
    ja: `レベル${level}以上が必要です。`,
  }),
  colour: (colour: Colour): Text => ({
    en: `You need a ${colourNames[colour].en} card in your level or clock.`,
    ja: `レベル置場かクロックに${colourNames[colour].ja}のカードが必要です。`,
  }),
  stock: (cost: number): Text => ({
    en: `You need ${cost} stock.`,
    ja: `ストックが${cost}枚必要です。`,
  }),
};

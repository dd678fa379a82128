import { en, ja, type Name, type Text } from '../../../engine/text';

/** Why the rules refuse an action. */
export const reasons = {
  over: { en: 'The battle is over.', ja: '戦闘は終了しています。' },
  gmOnly: { en: 'Only the GM can do that.', ja: 'それができるのはGMだけです。' },
  heroesOnly: {
    en: 'A player brings a hero, with open cards, for the party.',
    ja: '持ち込めるのは、カードを公開した味方キャラクターだけです。',
  },
  nobody: { en: 'There is no such character.', ja: 'そのキャラクターはいません。' },
  noSuchCard: { en: 'That card is not in the hand.', ja: 'そのカードは手札にありません。' },
  lostCard: {
    en: 'This phone lacks some of this character’s cards or tactics. Restore them, or tap the character to deal new cards.',
    ja: 'このキャラクターのカードか作戦がこの端末にありません。復元するか、駒をタップして手札を配り直してください。',
  },
  noStatus: { en: 'That status is already gone.', ja: 'その状態はすでに解除されています。' },
  pickTarget: { en: 'This card needs a target.', ja: 'このカードには対象が必要です。' },
  needsEnemy: { en: 'This card is for an opponent.', ja: 'このカードの対象は相手側です。' },
  needsAlly: { en: 'This card is for your own side.', ja: 'このカードの対象は自分の側です。' },
  nobodyDown: {
    en: 'No target in range is incapacitated.',
    ja: '射程内に戦闘不能の対象がいません。',
  },
  cannotReach: {
    en: 'This card cannot take you there.',
    ja: 'このカードではそこへ移動できません。',
  },
  hemmedIn: { en: 'There is no free cell to move to.', ja: '移動できる空きマスがありません。' },
  notGrid: { en: 'This battle has no grid.', ja: 'この戦闘にマス目はありません。' },
  placeTaken: {
    en: 'Each character needs a free cell of its own.',
    ja: '各キャラクターに空いているマスが1つずつ必要です。',
  },
  crowded: (most: number): Text => ({
    en: `A battle holds at most ${most} characters.`,
    ja: `戦闘に参加できるのは${most}体までです。`,
  }),
  noTarget: (range: number): Text => ({
    en: `No target is within range ${range}. Move closer first.`,
    ja: `射程${range}以内に対象がいません。先に移動しましょう。`,
  }),
  outOfRange: (name: Name, apart: number, range: number): Text => ({
    en: `${en(name)} is out of range: distance ${apart}, and this card reaches ${range}.`,
    ja: `${ja(name)}は射程外です（距離${apart}、射程${range}）。`,
  }),
  notTurn: (name: Name): Text => ({
    en: `It is not ${en(name)}’s turn.`,
    ja: `${ja(name)}の手番ではありません。`,
  }),
  notYours: (name: Name): Text => ({
    en: `Someone else plays ${en(name)}.`,
    ja: `${ja(name)}は別の人が担当しています。`,
  }),
  mustAct: (name: Name): Text => ({
    en: `${en(name)} acts before the count goes on.`,
    ja: `カウントを進める前に${ja(name)}が行動します。`,
  }),
  bound: (name: Name): Text => ({
    en: `${en(name)} is bound, and can neither move nor flee.`,
    ja: `${ja(name)}は拘束されていて、移動も逃走もできません。`,
  }),
  gone: (name: Name): Text => ({
    en: `${en(name)} has left the battle.`,
    ja: `${ja(name)}は戦闘から離脱しています。`,
  }),
  down: (name: Name): Text => ({
    en: `${en(name)} is incapacitated.`,
    ja: `${ja(name)}は戦闘不能です。`,
  }),
  unaffected: (name: Name): Text => ({
    en: `This card does not affect ${en(name)}.`,
    ja: `このカードは${ja(name)}には効きません。`,
  }),
  notDown: (name: Name): Text => ({
    en: `${en(name)} is not incapacitated.`,
    ja: `${ja(name)}は戦闘不能ではありません。`,
  }),
};

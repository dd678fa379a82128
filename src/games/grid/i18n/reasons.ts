import { en, ja, type Name, type Text } from '../../../engine/text';
import type { Stat } from '../rules/ability';
import type { Side } from '../rules/state';
import { terms } from './terms';

const about =
  (english: string, japanese: string) =>
  (name: Name): Text => ({ en: `${en(name)} ${english}`, ja: `${ja(name)}は${japanese}` });

/** Why the rules refuse an action. */
export const reasons = {
  over: { en: 'The battle is over.', ja: '戦闘は終了しています。' },
  begun: { en: 'The battle has already begun.', ja: '戦闘はすでに始まっています。' },
  notBegun: { en: 'The battle has not begun yet.', ja: '戦闘はまだ始まっていません。' },
  resolving: {
    en: 'An action is still being resolved.',
    ja: '行動の処理がまだ終わっていません。',
  },
  nobody: { en: 'There is no such character.', ja: 'そのキャラクターはいません。' },
  crowded: { en: 'The battle can hold no more characters.', ja: 'これ以上は登場できません。' },
  notTeam: { en: 'Only a team can surrender.', ja: '投了できるのは陣営だけです。' },
  captainOnly: {
    en: 'The team’s first player does that.',
    ja: 'それは陣営の1人目が行います。',
  },
  notJudge: {
    en: 'The GK approves rates, or without one the other team.',
    ja: '発動率を承認するのはGK、GKがいなければ相手陣営です。',
  },
  nothingToApprove: {
    en: 'No roster is waiting for approval.',
    ja: '承認待ちの陣営はありません。',
  },
  enlistFirst: {
    en: 'Both teams enlist before either deploys.',
    ja: '配置は両陣営の登録が済んでからです。',
  },
  notDeployment: { en: 'That deployment is for another roster.', ja: '配置が陣容と合いません。' },
  leaderStarts: { en: 'The leader must start on the map.', ja: 'リーダーはスタメンに必須です。' },
  homeColumns: {
    en: 'Deploy in your own two outer columns.',
    ja: '配置できるのは自陣側の2列です。',
  },
  oneACell: { en: 'Deploy one character to a cell.', ja: '配置は1マスに1人までです。' },
  homeStaysClear: {
    en: 'The home columns stay clear until both teams have deployed.',
    ja: '配置が終わるまで、両陣営の2列はふさげません。',
  },
  wall: { en: 'Nobody enters a wall or leaves the map.', ja: '壁やMAPの外には入れません。' },
  barricade: { en: 'A barricade bars that cell.', ja: 'そのマスはバリケードで入れません。' },
  tooFar: {
    en: 'A move is up to two cells, and never diagonal.',
    ja: '移動は縦横に2マスまでです。',
  },
  zoc: {
    en: 'Entering a cell with an enemy ends the move (ZoC).',
    ja: '敵のいるマスに入ると移動は終わります（ZoC）。',
  },
  noEnemy: {
    en: 'An attack needs an enemy in the same cell.',
    ja: '攻撃できるのは同マスの敵だけです。',
  },
  truce: {
    en: 'In turn 1 the first team may not attack enemies, aim at them or lay a field on them.',
    ja: '第1ターンの先手は、敵への攻撃・能力・フィールド設置ができません。',
  },
  passive: {
    en: 'A passive ability is rolled only on entering the map.',
    ja: 'パッシブ能力の判定は登場時だけです。',
  },
  outOfRange: { en: 'That cell is out of range.', ja: 'そのマスは範囲外です。' },
  nobodyAimedAt: {
    en: 'Nobody it can affect is in range. Only a field may be cast on nobody.',
    ja: '範囲内に対象がいません。空撃ちできるのはフィールド設置型だけです。',
  },
  nothingThere: {
    en: 'There is no wall or field there for it to remove.',
    ja: 'そこには取り除ける壁やフィールドがありません。',
  },
  occupied: {
    en: 'A wall cannot rise where someone stands or is due back.',
    ja: 'キャラクターがいるマスや復帰予定のマスには壁を作れません。',
  },
  noReserver: { en: 'It needs a reserver on the bench.', ja: 'ベンチのリザーバーが必要です。' },
  noOpenAbility: {
    en: 'That character has no open ability.',
    ja: '公開されている能力がありません。',
  },
  specialByHand: {
    en: 'A ruling applies one of the other four types.',
    ja: '裁定で適用できるのは特殊型以外の4つです。',
  },
  ended: { en: 'That effect has already ended.', ja: 'その効果はすでに終了しています。' },
  turnPassed: { en: 'That turn has already passed.', ja: 'そのターンはすでに過ぎています。' },
  neutralNeedsGk: { en: 'A neutral piece needs a GK.', ja: '中立の駒にはGKが必要です。' },
  dead: about('is dead.', '死亡しています。'),
  offMap: about('is not on the map.', 'MAP上にいません。'),
  acted: about('cannot act again in this phase.', 'このフェイズにはもう行動できません。'),
  resting: about('is resting after using an ability.', '能力休み中です。'),
  sealed: about('is sealed, and cannot act.', '行動封印されています。'),
  dying: about('is dying, and cannot move at stamina 1.', '瀕死（体力1）のため移動できません。'),
  nullified: about('cannot use an ability while nullified.', '能力を無効化されています。'),
  noAbility: about(
    'has no ability that this phone knows.',
    'この端末で使える能力を持っていません。',
  ),
  notPhase: (side: Side): Text => ({
    en: `It is ${terms.sides[side].en}’s phase.`,
    ja: `今は${terms.sides[side].ja}のフェイズです。`,
  }),
  cannotPay: ({ stat, amount }: { stat: Stat; amount: number }): Text => ({
    en: `The cost of ${amount} ${terms.stats[stat].en} cannot be paid.`,
    ja: `消費する${terms.stats[stat].ja}${amount}が足りません。`,
  }),
  noRoom: (least: number): Text => ({
    en: `Each side’s two outer columns need room for ${least} starters.`,
    ja: `両陣営の2列に、スタメン${least}人分のマスが必要です。`,
  }),
  tooFew: (least: number): Text => ({
    en: `This map needs a team of at least ${least}.`,
    ja: `このMAPには${least}人以上の陣営が必要です。`,
  }),
  starters: (least: number, most: number): Text => ({
    en: `Deploy ${least === most ? least : `${least} to ${most}`} starters.`,
    ja: `スタメンを${least === most ? least : `${least}〜${most}`}人配置してください。`,
  }),
};

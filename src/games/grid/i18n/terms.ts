import { phrase } from '../../../engine/phrasing';
import type { Name, Text } from '../../../engine/text';
import type { Moment, Result, Side } from '../rules/state';
import type { Check } from '../rules/types';

const sides = {
  red: { en: 'Red', ja: '赤陣営' },
  blue: { en: 'Blue', ja: '青陣営' },
  neutral: { en: 'Neutral', ja: '中立' },
};

const checks = {
  hit: { en: 'hit roll', ja: '命中判定' },
  activation: { en: 'activation', ja: '発動判定' },
  success: { en: 'success roll', ja: '成功判定' },
  spirit: { en: 'spirit attack', ja: '精神攻撃判定' },
};

/** The game's own words. */
export const terms = {
  sides,
  checks,
  gk: { en: 'Game keeper', ja: 'GK' },
  muster: { en: 'Deployment', ja: '初期配置' },
  secret: { en: 'Secret ability', ja: 'シークレット能力' },
  noAbility: { en: 'No ability', ja: '能力なし' },
  leader: { en: 'Leader', ja: 'リーダー' },
  stats: {
    attack: { en: 'attack', ja: '攻撃力' },
    defence: { en: 'defence', ja: '防御力' },
    stamina: { en: 'stamina', ja: '体力' },
    spirit: { en: 'spirit', ja: '精神力' },
    fs: { en: 'FS', ja: 'FS' },
  },
  styles: {
    active: { en: 'Active', ja: 'アクティブ' },
    passive: { en: 'Passive', ja: 'パッシブ' },
    counter: { en: 'Counter', ja: 'カウンター' },
  },
  types: {
    instant: { en: 'Instant', ja: '瞬間型' },
    attached: { en: 'Attached', ja: '付与型' },
    field: { en: 'Field', ja: 'フィールド設置型' },
    summon: { en: 'Summon', ja: '召喚型' },
    special: { en: 'Special', ja: '特殊型' },
  },
  effects: {
    damage: { en: 'Damage', ja: 'ダメージ' },
    heal: { en: 'Heal', ja: '回復' },
    stat: { en: 'Change a stat', ja: 'ステータス増減' },
    rate: { en: 'Change activation rate', ja: '発動率増減' },
    death: { en: 'Instant death', ja: '即死' },
    push: { en: 'Push away', ja: '強制移動（押す）' },
    pull: { en: 'Pull in', ja: '強制移動（引く）' },
    withdraw: { en: 'Withdrawal', ja: '戦線離脱' },
    seal: { en: 'Seal actions', ja: '行動封印' },
    nullify: { en: 'Nullify abilities', ja: '特殊能力無効' },
    barricade: { en: 'Barricade', ja: 'バリケード' },
    makeWall: { en: 'Make a wall', ja: '壁の作成' },
    breakWall: { en: 'Break a wall', ja: '壁の破壊' },
    summon: { en: 'Summon', ja: '召喚' },
    dispelAttached: { en: 'Dispel attached', ja: '付与解除' },
    dispelField: { en: 'Dispel fields', ja: 'フィールド解除' },
    dispelSummon: { en: 'Dispel a summons', ja: '召喚解除' },
    mark: { en: 'Marker only', ja: '目印のみ' },
  },
  shapes: {
    cell: { en: 'Same cell', ja: '同マス' },
    cross: { en: 'Cross', ja: '十字' },
    diamond: { en: 'Diamond', ja: 'ひし形' },
    square: { en: 'Square', ja: '正方形' },
    map: { en: 'Whole map', ja: 'MAP全体' },
  },
  triggers: {
    attacked: { en: 'being attacked', ja: '攻撃されたとき' },
    targeted: { en: 'being targeted', ja: '能力の対象になったとき' },
    death: { en: 'dying', ja: '死亡するとき' },
    entered: { en: 'an enemy entering range', ja: '敵が範囲に侵入したとき' },
  },
  timings: {
    before: { en: 'before', ja: '先手' },
    with: { en: 'with', ja: '同時' },
    after: { en: 'after', ja: '後手' },
  },
  spiritLosses: {
    map: { en: 'Allies on the map', ja: 'MAP上の味方' },
    team: { en: 'The bench too', ja: 'ベンチも含む' },
    cell: { en: 'Allies in the cell', ja: '同マスの味方' },
    none: { en: 'Nobody', ja: 'なし' },
  },
  teammate: (side: Side, number: number): Text =>
    phrase(
      (say) => `${say(sides[side])}, player ${number}`,
      (say) => `${say(sides[side])} ${number}人目`,
    ),
  phase: (turn: number, turns: number, side: Side): Text =>
    phrase(
      (say) => `Turn ${turn}/${turns} · ${say(sides[side])}`,
      (say) => `ターン${turn}/${turns}・${say(sides[side])}`,
    ),
  rollFor: (check: Check, name: Name, chance: number): Text =>
    phrase(
      (say) => `${say(name)}, ${say(checks[check])}: ${chance} or under`,
      (say) => `${say(name)}の${say(checks[check])}（${chance}以下）`,
    ),
};

/** With no moment, it lasts out the battle. */
export const untilText = (moment: Moment | undefined): Text =>
  moment
    ? phrase(
        (say) => `until just before ${say(sides[moment.side])}’s phase of turn ${moment.turn}`,
        (say) => `第${moment.turn}ターンの${say(sides[moment.side])}フェイズ開始直前まで`,
      )
    : { en: 'for the rest of the battle', ja: '戦闘終了まで' };

export const verdictOf = ({ winner }: Result): Text =>
  winner
    ? phrase(
        (say) => `${say(sides[winner])} wins`,
        (say) => `${say(sides[winner])}の勝利`,
      )
    : { en: 'A draw', ja: '引き分け' };

export function groundsOf({ winner, reason }: Result): Text {
  const loser = winner
    ? sides[winner === 'red' ? 'blue' : 'red']
    : { en: 'Each team', ja: '両陣営' };
  return {
    wiped: { en: `${loser.en} has no starter left.`, ja: `${loser.ja}のスタメンが全滅した。` },
    surrender: { en: `${loser.en} surrendered.`, ja: `${loser.ja}が投了した。` },
    dp: { en: 'Decided on DP.', ja: 'DPによる判定。' },
    called: { en: 'Ended by a ruling.', ja: '裁定により終了した。' },
  }[reason];
}

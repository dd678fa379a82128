import { en, ja, type Name, type Text } from '../../../engine/text';
import type { Side } from '../rules/sides';
import type { Result, Vitals } from '../rules/state';

const sides = { sun: { en: 'Sun', ja: '陽' }, moon: { en: 'Moon', ja: '月' } };

export const terms = {
  sides,
  duel: { en: 'Danmaku duel', ja: '弾幕戦' },
  choosing: { en: 'Choosing characters', ja: 'キャラクター選択' },
  askToRedeal: { en: 'Deal the unseen cards anew.', ja: '非公開のカードを配り直す。' },
  askForRematch: {
    en: 'Play again at this table, without the final check of these decks.',
    ja: '山札の最終検証をせずに、この卓でもう一度対戦する。',
  },
  askToBring: (name: Name): Text => ({
    en: `Add their own deck, ${en(name)}, to those that can be picked.`,
    ja: `自作のデッキ「${ja(name)}」を選べるようにする。`,
  }),
  colours: {
    red: { en: 'red', ja: '赤' },
    blue: { en: 'blue', ja: '青' },
    white: { en: 'white', ja: '白' },
  },
  kinds: {
    shot: { en: 'shot', ja: '弾' },
    beam: { en: 'beam', ja: '光線' },
    wall: { en: 'wall', ja: '障壁' },
    evasion: { en: 'evasion', ja: '回避' },
  },
  steps: {
    start: { en: 'Start of the round', ja: 'ラウンド開始' },
    before: { en: 'Before the battle', ja: '戦闘前スペルカード' },
    battle: { en: 'Battle', ja: '弾幕戦' },
    check: { en: 'Accident check', ja: '弾幕事故の確認' },
    early: { en: 'Optional abilities', ja: '任意の他能力' },
    bang: { en: '! abilities', ja: '！能力' },
    late: { en: 'Remaining abilities', ja: '残りの他能力' },
    after: { en: 'After the battle', ja: '戦闘後スペルカード' },
    damage: { en: 'Damage', ja: 'ダメージ' },
  },
  endings: {
    life: { en: 'Decided on life.', ja: '気力切れによる決着。' },
    accidents: { en: 'Decided by a third accident.', ja: '3回目の弾幕事故による決着。' },
    conceded: { en: 'Decided by concession.', ja: '投了による決着。' },
    agreed: { en: 'Ended by agreement.', ja: '合意により終了した。' },
    rounds: { en: 'The last round is over.', ja: '最終ラウンドが終わった。' },
  } satisfies Record<Result['reason'], Text>,
  round: (round: number): Text => ({ en: `Round ${round}`, ja: `第${round}ラウンド` }),
  cardsLeft: (count: number): Text => ({ en: `${count} in the deck.`, ja: `山札${count}枚。` }),
  area: (area: number): Text => ({ en: `area ${area + 1}`, ja: `エリア${area + 1}` }),
  versus: (one: Name, another: Name): Text => ({
    en: `${en(one)} vs ${en(another)}`,
    ja: `${ja(one)} 対 ${ja(another)}`,
  }),
  figures: (name: Name, { life, accidents }: Omit<Vitals, 'name'>): Text => ({
    en: `${en(name)}: life ${life}, accidents ${accidents}.`,
    ja: `${ja(name)}：気力${life}、弾幕事故${accidents}回。`,
  }),
  askToFinish: (winner: Side | undefined): Text => ({
    en: `End the match as ${winner ? `a win for ${sides[winner].en}` : 'a draw'}.`,
    ja: `対戦を${winner ? `${sides[winner].ja}の勝利` : '引き分け'}として終了する。`,
  }),
};

/** A verdict is set large, so a long name is cut short. */
const brief = (name: string): string => name.replace(/^(.{24}).{2,}$/su, '$1…');

export function verdictOf({ winner }: Result, name: Name | undefined): Text {
  if (!winner) return { en: 'A draw', ja: '引き分け' };
  const who = name ?? sides[winner];
  return { en: `${brief(en(who))} wins`, ja: `${brief(ja(who))}の勝利` };
}

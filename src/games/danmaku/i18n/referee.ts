import { signed } from '../../../engine/phrasing';
import { en, ja, type Name, type Text } from '../../../engine/text';
import { DECK_FLOOR, type PaperStep } from '../rules/state';

const figures = { life: { en: 'Life', ja: '気力' }, deck: { en: 'Deck', ja: '山札' } };

/** The words of the referee for paper cards. */
export const referee = {
  figures,
  next: { en: 'Next step', ja: '次へ' },
  skip: { en: 'Neither has anything', ja: '両者とも効果なし' },
  toDamage: { en: 'Skip to damage', ja: 'ダメージまで進む' },
  finish: { en: 'Declare the result', ja: '勝敗を確定' },
  resolved: { en: 'Resolved one', ja: '1つ解決した' },
  accident: { en: 'Accident', ja: '弾幕事故' },
  advice: {
    start: {
      en: `Rebuild each deck to at least ${DECK_FLOOR} cards, shuffle, and draw 4.`,
      ja: `山札を${DECK_FLOOR}枚以上で作り直し、シャッフルして4枚引きます。`,
    },
    before: {
      en: 'Spell cards and abilities that come before the battle.',
      ja: '戦闘前のスペルカードと能力を解決します。',
    },
    battle: {
      en: 'Count down and play. Go on at the end declaration.',
      ja: '合図で開始。終了宣言が出たら次へ進みます。',
    },
    check: {
      en: 'Either player may look through the areas. Each illegal cancel is an accident.',
      ja: 'どちらでもエリアを確認できます。不正な打ち消し1枚ごとに事故1回。',
    },
    early: {
      en: 'Only optional abilities that are neither ! nor active.',
      ja: '！能力でも有効能力でもない、任意の能力だけを解決します。',
    },
    bang: {
      en: 'The ! abilities of top cards. No other ability comes between them.',
      ja: '一番上のカードの！能力。間に他能力は挟めません。',
    },
    late: {
      en: 'The other abilities that are left. A mandatory one cannot be passed.',
      ja: '残った他能力。強制のものがある間はパスできません。',
    },
    after: {
      en: 'Spell cards after the battle. Count removed cards off the deck.',
      ja: '戦闘後のスペルカード。取り除いた分は山札から引いてください。',
    },
    damage: {
      en: 'Each top card deals its damage to the opponent.',
      ja: '各エリアの一番上のカードが相手にダメージを与えます。',
    },
  } satisfies Record<PaperStep, Text>,
  tally: (what: keyof typeof figures, by: number): Text => {
    const change = signed(by);
    return { en: `${figures[what].en} ${change}`, ja: `${figures[what].ja}${change}` };
  },
  turn: (name: Name, passes: number): Text => ({
    en: `${en(name)}: resolve, or pass${passes > 0 ? ' to end' : ''}`,
    ja: `${ja(name)}：解決かパス${passes > 0 ? '（パスで次へ）' : ''}`,
  }),
  floor: (count: number): Text => ({
    en: `Deck floor: pick ${count} from your removed cards.`,
    ja: `山札の下限：取り除かれたカードから${count}枚戻します。`,
  }),
};

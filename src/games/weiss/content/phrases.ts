// The sample cards' abilities. Their scripts are read from the English, as an imported card's are.
import type { Text } from '../../../engine/text';

const kind =
  (english: string, japanese: string) =>
  (en: string, ja: string): Text => ({ en: english + en, ja: japanese + ja });

export const auto = kind('【AUTO】 ', '【自】 ');
const act = kind('【ACT】 ', '【起】 ');
export const cont = kind('【CONT】 ', '【永】 ');
export const effect = kind('', '');

export const PAY = {
  en: 'you may pay the cost. If you do,',
  ja: 'コストを払ってよい。そうしたら、',
};

const costOf = (cost?: Text): Text =>
  cost ? { en: `[${cost.en}] `, ja: `［${cost.ja}］ ` } : { en: '', ja: '' };

/** An automatic ability at one moment, which is paid for if it has a cost. */
const at =
  (english: string, japanese: string) =>
  (en: string, ja: string, cost?: Text): Text =>
    auto(
      `${costOf(cost).en}${english}, ${cost ? `${PAY.en} ` : ''}${en}`,
      `${costOf(cost).ja}${japanese}、${cost ? PAY.ja : ''}${ja}`,
    );

export const onPlay = at('When this card is placed on stage from hand', '手札から舞台に置かれた時');
export const onAttack = at('When this card attacks', 'アタックした時');
export const onVictory = at(
  "When this card's battle opponent becomes reversed",
  'バトル相手がリバースした時',
);

export const stock = (count: number): Text => ({ en: `(${count})`, ja: `(${count})` });
export const DISCARD = { en: 'Discard 1 card', ja: '手札を1枚捨てる' };

export const backup = (power: number, level: number, cost: number): Text => {
  const paid = cost > 0 ? `(${cost}) ` : '';
  return act(
    `【COUNTER】 Backup ${power}, Level ${level} [${paid}Put this card from hand into waiting room]`,
    `【カウンター】 助太刀${power} レベル${level} ［${paid}手札のこのカードを控え室に置く］`,
  );
};

export const assist = (power: number): Text =>
  cont(
    `Assist All your characters in front of this card get +${power} power.`,
    `応援 前にいるあなたのキャラすべてのパワーを＋${power}。`,
  );

export const brainstorm = (en: string, ja: string): Text =>
  act(
    `Brainstorm [(1) Rest this card] Flip the top 4 cards of your deck and put them into waiting room. ${en}`,
    `集中 ［(1) このカードをレスト］ 山札の上から4枚をめくり、控え室に置く。${ja}`,
  );

export const ENCORE = auto(
  'Encore [Discard 1 character]',
  'アンコール ［手札のキャラを1枚捨てる］',
);

export const HEAL = onPlay(
  'you may put the top card of your clock into waiting room.',
  'クロックの上から1枚を控え室に置いてよい。',
);

export const POWER_AND_SOUL = cont(
  'All your characters get +1000 power and +1 soul.',
  'あなたのキャラすべてに、パワー＋1000とソウル＋1。',
);

export const TWO_SOUL = cont(
  'All your characters get +2 soul.',
  'あなたのキャラすべてに、ソウル＋2。',
);

import type { Text } from '../../../engine/text';
import type { RefreshRule } from '../rules/vocabulary';

export const refreshLines: Record<RefreshRule, Text> = {
  current: {
    en: 'The penalty card goes to the clock as part of the refresh.',
    ja: 'リフレッシュの処理の中で、すぐに1枚をクロックに置きます。',
  },
  '1.86': {
    en: 'Until August 2022: the penalty waits for the next check timing.',
    ja: '2022年8月まで。ペナルティは次のチェックタイミングで処理します。',
  },
};

export const deduced: Text = {
  en: 'This order is deduced from the current rule, not from an official ruling.',
  ja: 'この順序は現行ルールからの推定で、公式の裁定ではありません。',
};

export const howToPlay: { heading: Text; text: Text }[] = [
  {
    heading: { en: 'The goal', ja: '目的' },
    text: {
      en: 'Damage flips cards into the clock, unless one is a climax. Seven in the clock is a level, and level 4 loses.',
      ja: 'ダメージの枚数だけ山札をめくり、クロックに置きます。クライマックスが出ればキャンセル。クロック7枚でレベルが上がり、レベル4で敗北です。',
    },
  },
  {
    heading: { en: 'Your turn', ja: 'ターンの流れ' },
    text: {
      en: 'Clock a card to draw 2, or skip. Tap a card and then a lit place to play it: it needs its level, its cost in stock, and above level 0 its colour in your level or clock. Tap a centre character to attack. A long press shows any card.',
      ja: '手札1枚をクロックに置けば2枚引けます。カード、光る場所の順にタップしてプレイ。レベル、コスト分のストック、レベル1以上なら同じ色がレベルかクロックに必要です。前列のキャラをタップしてアタック。長押しでカードの詳細。',
    },
  },
  {
    heading: { en: 'Abilities', ja: '能力' },
    text: {
      en: 'Those with a bolt run by themselves. For those with a hand, the game pauses where they may fire: open one, perform its steps, and finish it.',
      ja: '稲妻の印の能力は自動で処理されます。手の印の能力は、発動しうる場面でゲームが止まるので、手順を操作して解決を終えてください。',
    },
  },
  {
    heading: { en: 'Real cards', ja: '紙のカード' },
    text: {
      en: 'Say what you do and tap what you flip, and the app says what comes next. Tap one pile and then another to move a card.',
      ja: '行動を選び、めくったカードをタップすると、次の手順を案内します。置場を2つ続けてタップすると1枚動かせます。',
    },
  },
  {
    heading: { en: 'Refresh', ja: 'リフレッシュ' },
    text: {
      en: 'An empty deck refreshes at once, without the cards being resolved. The order of events under 1.86 follows official answers; under the current rule it is deduced.',
      ja: '山札がなくなると、解決領域のカードを除いて直ちにリフレッシュします。1.86の手順は公式Q&Aに基づき、現行ルールの手順はそこからの推定です。',
    },
  },
];

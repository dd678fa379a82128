import { line } from '../../../../engine/phrasing';
import type { Text } from '../../../../engine/text';
import type { Step } from '../../rules/script';

const search = (count: number): Step => ({
  do: 'repeat',
  times: 1,
  steps: [
    { do: 'pick', from: 'deck', to: 'hand', count, upTo: true, show: true },
    { do: 'shuffle', zone: 'deck' },
  ],
});

/** What most abilities do. Those that take `foe` can be done to the opponent's cards too. */
export const COMMON_STEPS: [Text, (count: number, foe: boolean) => Step][] = [
  [line('Draw', '引く'), (count) => ({ do: 'draw', count })],
  [
    line('Discard', '手札を捨てる'),
    (count, foe) => ({ do: 'pick', from: 'hand', to: 'waiting', count, foe }),
  ],
  [
    line('Mill', '山札を控え室へ'),
    (count, foe) => ({ do: 'top', from: 'deck', to: 'waiting', count, foe }),
  ],
  [line('Flip (Brainstorm)', 'めくる（集中）'), (count) => ({ do: 'flip', count })],
  [line('Look at the top', '山札の上を見る'), (count) => ({ do: 'look', count })],
  [
    line('Reveal the top', '山札の上を公開'),
    (count, foe) => ({ do: 'look', count, show: true, foe }),
  ],
  [line('Search and show', 'サーチして見せる'), search],
  [
    line('Heal', '回復する'),
    (count, foe) => ({ do: 'top', from: 'clock', to: 'waiting', count, foe }),
  ],
  [line('Deal damage', 'ダメージを与える'), (amount) => ({ do: 'damage', amount })],
  [line('Take damage', 'ダメージを受ける'), (amount) => ({ do: 'damage', amount, own: true })],
  [
    line('Shuffle the deck', '山札をシャッフル'),
    (_count, foe) => ({ do: 'shuffle', zone: 'deck', foe }),
  ],
  [
    line('Shuffle the stock', 'ストックをシャッフル'),
    (_count, foe) => ({ do: 'shuffle', zone: 'stock', foe }),
  ],
  [
    line('Set trigger checks', 'トリガーの回数にする'),
    (count) => ({ do: 'checks', count: Math.min(count, 9) }),
  ],
];

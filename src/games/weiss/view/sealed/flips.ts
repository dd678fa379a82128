// The cards that were last turned over. A whole attack resolves at once, so the board shows it after.
import { type Accessor, createEffect, createSignal } from 'solid-js';
import type { Battle } from '../../../../ui/game-view';
import type { Text } from '../../../../engine/text';
import { iconName } from '../../i18n/journal';
import type { Card } from '../../rules/cards';
import type { Event, Weiss } from '../../rules/types';

const MOST_GROUPS = 5;
const HEARTBEAT_MS = 220;

interface Flips {
  kind: Event['type'];
  cards: Card[];
  caption: Text;
  /** When its first card turns, after those before it. */
  start: number;
}

export const delayOf = ({ start }: Flips, card: number): string =>
  `${start + card * HEARTBEAT_MS - performance.now()}ms`;

function flipsOf(event: Event): Pick<Flips, 'cards' | 'caption'> | undefined {
  switch (event.type) {
    case 'trigger': {
      const icon = event.icons.at(-1);
      return {
        cards: [event.card],
        caption: icon ? iconName(icon) : { en: 'No\ntrigger', ja: 'トリガー\nなし' },
      };
    }
    case 'hit': {
      const { cards } = event;
      return { cards, caption: { en: `${cards.length}\ntaken`, ja: `${cards.length}点` } };
    }
    case 'cancel':
      return { cards: event.cards, caption: { en: 'Cancel!', ja: 'キャンセル！' } };
    case 'brainstorm':
      return { cards: event.cards, caption: { en: 'Brainstorm', ja: '集中' } };
    case 'show':
      return { cards: event.cards, caption: { en: 'Revealed', ja: '公開' } };
    case 'penalty':
      return { cards: [event.card], caption: { en: 'Penalty', ja: 'ペナルティ' } };
    case 'refresh':
      return { cards: [], caption: { en: 'Refresh', ja: 'リフレッシュ' } };
    case 'levelUp':
      return { cards: [], caption: { en: `Level\n${event.level}`, ja: `レベル\n${event.level}` } };
    default:
      return undefined;
  }
}

export function createFlips(battle: Battle<Weiss>): Accessor<Flips[]> {
  const [groups, setGroups] = createSignal<Flips[]>([]);
  // Moves that arrive together are played out one after another.
  let busyUntil = 0;
  battle.onEvents((events) => {
    for (const event of events) {
      if (event.type === 'attack' || event.type === 'play') setGroups([]);
      const flips = flipsOf(event);
      if (!flips) continue;
      setGroups((shown) => {
        const start = Math.max(shown.length > 0 ? busyUntil : 0, performance.now());
        busyUntil = start + (flips.cards.length + 1) * HEARTBEAT_MS;
        return [...shown, { ...flips, kind: event.type, start }].slice(-MOST_GROUPS);
      });
    }
  });
  createEffect(battle.canRedo, (isUndone) => {
    if (isUndone) setGroups([]);
  });
  return groups;
}

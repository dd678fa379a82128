// What the paper companion tells people to do with their cards.
import { line } from '../../../engine/phrasing';
import type { Text } from '../../../engine/text';
import { isClimax } from '../rules/cards';
import type { Event, Prompt } from '../rules/types';
import { isIcon } from '../rules/vocabulary';
import { asks } from './asks';
import { cardCount } from './journal';
import { iconNames, iconRules, placeNames } from './terms';

export function instructionFor(event: Event): Text | undefined {
  switch (event.type) {
    case 'refresh': {
      const { count, without } = event;
      const these = without === 1 ? 'this card' : `these ${without} cards`;
      const apart =
        without > 0 ? line(`, without ${these}`, `めくった${without}枚は含めず、`) : line('', '');
      const later =
        event.rule === '1.86'
          ? line(' The penalty comes later.', 'ペナルティは後で。')
          : line('', '');
      return line(
        `Refresh now${apart.en}: shuffle the waiting room (${count}) into a new deck.${later.en}`,
        `今すぐリフレッシュ。${apart.ja}控え室の${count}枚をシャッフルして山札に。${later.ja}`,
      );
    }
    case 'penalty':
      return line('The penalty card goes to the clock.', 'ペナルティのカードをクロックへ。');
    case 'levelUp':
      return line(
        `Level up to ${event.level}: one of the bottom seven to the level zone, six to the waiting room.`,
        `レベル${event.level}にレベルアップ。下から7枚のうち1枚をレベル置場へ、6枚を控え室へ。`,
      );
    case 'damage':
      return line(`Take ${event.amount} damage.`, `${event.amount}ダメージを受けます。`);
    case 'hit': {
      const { length } = event.cards;
      return line(
        `Put the flipped ${cardCount(length)} into the clock.`,
        `めくった${length}枚をクロックへ。`,
      );
    }
    case 'cancel': {
      const { length } = event.cards;
      return line(
        `Cancelled: put the flipped ${cardCount(length)} into the waiting room.`,
        `キャンセル。めくった${length}枚を控え室へ。`,
      );
    }
    case 'brainstorm': {
      const hits = event.cards.filter(isClimax).length;
      return line(
        `Put the flipped cards into the waiting room. Climaxes: ${hits}.`,
        `めくったカードを控え室へ。クライマックスは${hits}枚。`,
      );
    }
    case 'icon':
      return isIcon(event.icon)
        ? asks.icon(iconNames[event.icon], iconRules[event.icon])
        : undefined;
    case 'trigger':
      return event.icons.every(isIcon)
        ? undefined
        : line(
            'Resolve its icon, and move any cards here to match.',
            'アイコンを解決し、動いたカードを入力してください。',
          );
    case 'draw':
      return line(`Draw ${event.count}.`, `${event.count}枚引きます。`);
    case 'show':
      return line(
        `Reveal ${cardCount(event.cards.length)}.`,
        `${event.cards.length}枚を公開します。`,
      );
    case 'move': {
      const [from, to] = [placeNames[event.from], placeNames[event.to]];
      return line(
        `Move ${cardCount(event.count)} from the ${from.en} to the ${to.en}.`,
        `${from.ja}から${to.ja}へ${event.count}枚。`,
      );
    }
    case 'ability':
      return typeof event.text === 'object' ? event.text : undefined;
    default:
      return undefined;
  }
}

export function flipQuestion({ purpose, from, nth, of }: Extract<Prompt, { kind: 'flip' }>): Text {
  const count = of > 1 ? line(` ${nth} of ${of}`, `${of}枚中${nth}枚目`) : line('', '');
  switch (purpose) {
    case 'penalty':
      return line(
        'Now the penalty card: flip the top card.',
        '次はペナルティ。山札の上から1枚をめくります。',
      );
    case 'trigger':
      return line(
        `Trigger check${count.en}: which icon?`,
        `トリガーチェック${count.ja}。アイコンは？`,
      );
    case 'damage':
      return line(`Flip damage card${count.en}.`, `ダメージチェック${count.ja}をめくります。`);
    case 'brainstorm':
      return line(
        `Flip Brainstorm card${count.en}.`,
        `集中の${count.ja || 'カード'}をめくります。`,
      );
    case 'move':
      return line(
        `Card${count.en} from the ${placeNames[from].en}: what is it?`,
        `${placeNames[from].ja}のカード${count.ja}は？`,
      );
  }
}

// What the rulings lab says beside a step.
import type { Text } from '../../../engine/text';
import type { Event } from '../rules/types';
import type { RefreshRule } from '../rules/vocabulary';

export const caveat: Text = {
  en: 'Under 1.86 the cases follow published answers. Those marked “deduced” are worked out from the current refresh rule, and are no official ruling.',
  ja: '1.86の事例は公開されている回答に基づきます。「推定」とあるものは現行のリフレッシュのルールから導いたもので、公式の裁定ではありません。',
};

const refreshes: Record<RefreshRule, Text> = {
  '1.86': {
    en: 'An empty deck refreshes at once. The penalty waits for the next check timing.',
    ja: '山札が尽きると直ちにリフレッシュ。ペナルティは次のチェックタイミングまで待ちます。',
  },
  current: {
    en: 'An empty deck refreshes at once, and the penalty is part of the refresh.',
    ja: '山札が尽きると直ちにリフレッシュ。ペナルティもその一部です。',
  },
};

const reasons: Partial<Record<Event['type'], Text>> = {
  penalty: {
    en: 'The penalty is not damage, so nothing cancels it.',
    ja: 'ペナルティはダメージではないので、キャンセルされません。',
  },
  levelUp: {
    en: 'Seven cards in the clock break into anything but paying a cost.',
    ja: 'クロックが7枚になると、コストの支払い中を除いて割り込みます。',
  },
  cancel: {
    en: 'A climax sends every card flipped to the waiting room.',
    ja: 'クライマックスが出ると、めくったカードはすべて控え室へ。',
  },
};

export const why = (event: Event): Text | undefined =>
  event.type === 'refresh' ? refreshes[event.rule] : reasons[event.type];

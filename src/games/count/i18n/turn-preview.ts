import type { Text } from '../../../engine/text';
import type { Card } from '../rules/cards';
import { startingValue } from '../rules/stack';
import type { Combatant } from '../rules/state';

export const doneForRound = { en: 'Done for this round.', ja: 'このラウンドは終了。' };

/** When `user` would act again after paying for `card`. */
export function describeNextTurn(user: Combatant, card: Card): Text {
  const value = user.value - card.cost;
  if (value > 0) return { en: `Acts again at ${value}.`, ja: `次はカウント${value}。` };
  if (value === 0) return doneForRound;
  // A status in its last round ends before the next one starts.
  const statuses = user.statuses.filter(({ rounds }) => rounds !== 1);
  const nextValue = startingValue({ ...user, statuses }, value);
  return nextValue > 0
    ? {
        en: `Overspends: next round starts at ${nextValue}.`,
        ja: `持ち越し：次のラウンドは${nextValue}から。`,
      }
    : { en: 'Overspends: sits the next round out.', ja: '持ち越し：次のラウンドは行動できない。' };
}

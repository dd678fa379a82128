import { expect, test } from 'vitest';
import { statuses } from '../content/statuses';
import { createCombatant } from '../testing/arbitraries';
import { describeNextTurn } from './turn-preview';

test.each([
  [2, [], 'Acts again at 1.'],
  [3, [], 'Done for this round.'],
  [5, [], 'Overspends: next round starts at 6.'],
  [5, [statuses.slow], 'Overspends: next round starts at 3.'],
  [5, [{ ...statuses.slow, rounds: 1 }], 'Overspends: next round starts at 6.'],
  [11, [], 'Overspends: sits the next round out.'],
  [14, [], 'Overspends: sits the next round out.'],
])('with 3 of 8 left, the preview of cost %i gives the next turn: %#', (cost, held, expected) => {
  const user = createCombatant('Ren', 'party', { actionValue: 8, value: 3, statuses: held });
  expect(describeNextTurn(user, { cost }).en).toBe(expected);
});

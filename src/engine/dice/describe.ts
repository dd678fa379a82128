import type { Text } from '../text';
import type { Roll, RollResult } from './roll';

export function describeRoll(roll: Roll, { total, success, working }: RollResult): Text {
  const steps = `${[roll.comment, roll.notation].join(' ').trim()} → ${working} →`;
  if (roll.formula.kind === 'pool' && roll.formula.target) {
    return {
      en: `${steps} ${total} ${total === 1 ? 'success' : 'successes'}`,
      ja: `${steps} 成功数${total}`,
    };
  }
  if (success === undefined) return { en: `${steps} ${total}`, ja: `${steps} ${total}` };
  return {
    en: `${steps} ${total}, ${success ? 'success' : 'failure'}`,
    ja: `${steps} ${total}、${success ? '成功' : '失敗'}`,
  };
}

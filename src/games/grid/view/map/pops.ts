import { healthPop, type Pop } from '../../../../ui/board/pops';
import type { State } from '../../rules/state';
import type { Event } from '../../rules/types';

export function popFor(state: State, event: Event): Pop | undefined {
  const over = 'who' in event ? state.units[event.who]?.cell : undefined;
  if (over === undefined) return undefined;
  switch (event.type) {
    case 'loss':
      return event.stat === 'stamina' ? healthPop(over, -event.amount) : undefined;
    case 'gain':
      return event.stat === 'stamina' ? healthPop(over, event.amount) : undefined;
    case 'roll':
      return event.passed ? undefined : { over, text: { en: 'Miss', ja: '失敗' } };
    case 'counter':
      return { over, text: { en: 'Counter', ja: '反撃' } };
    case 'death':
      return { over, text: { en: 'Down', ja: '死亡' } };
    default:
      return undefined;
  }
}

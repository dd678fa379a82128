import { Calculator } from '../../src/games/weiss/odds/odds';
import { readQuestion } from '../../src/games/weiss/odds/question';
import { medianMs } from '../timing';

const nineAttacks = {
  deck: { cards: 25, climaxes: 6 },
  waitingRoom: { cards: 12, climaxes: 2 },
  attacker: { cards: 50, soulTriggers: 15 },
  damage: Array(9).fill({ soul: 3 }),
};

const positions = {
  'from level 3': { level: 3 },
  'from level 0, through a refresh': { level: 0, deck: { cards: 12, climaxes: 3 } },
  'from level 1, rules 1.86': { level: 1, rules: '1.86' },
};

export default () =>
  Object.entries(positions).map(([name, position]) => ({
    name: `Weiss odds of nine attacks, ${name}`,
    unit: 'ms',
    atMost: 5,
    // Nothing is kept from one run to the next.
    value: medianMs(() => {
      const { defender, hits, attacker } = readQuestion({ ...nineAttacks, ...position });
      new Calculator(defender, hits, attacker).odds();
    }),
  }));

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { cardSet } from '../cards';
import { timeCommand, withFiles } from '../commands';
import { fileOf, longBattle } from '../games';
import { PATIENCE_MS } from '../timing';

const odds = {
  deck: { cards: 25, climaxes: 6 },
  attacker: { cards: 50, soulTriggers: 15 },
  damage: [{ soul: 3 }, { soul: 2 }, { soul: 1 }],
};

function timeEach(file) {
  const scenarios = 'src/games/grid/scenarios';
  const commands = {
    roll: ['roll', '2D6+3'],
    'inspect, 100 cards': ['inspect', file('few.json', cardSet(100))],
    'inspect, 20,000 cards': ['inspect', file('many.json', cardSet(20_000))],
    odds: ['odds', file('odds.json', JSON.stringify(odds))],
    'scenario, all of the grid battle': [
      'scenario',
      ...readdirSync(scenarios).map((name) => join(scenarios, name)),
    ],
    'replay, 10,000 entries': ['replay', file('long.json', fileOf(longBattle(10_000)))],
  };
  for (const game of ['count', 'grid', 'weiss', 'danmaku']) {
    commands[`simulate, 100 games, ${game}`] = ['simulate', '--game', game];
  }

  return Object.entries(commands).map(([name, args]) => ({
    name: `entaku ${name}`,
    unit: 'ms',
    value: timeCommand(args),
    atMost: PATIENCE_MS,
  }));
}

export default () => withFiles(timeEach);

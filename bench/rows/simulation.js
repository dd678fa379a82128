import { timeCommand, withFiles } from '../commands';

const duel = {
  maxRounds: 20,
  cards: {
    cut: { cost: 3, damage: '1D4' },
    salve: { cost: 4, heal: '2D4+2' },
    club: { cost: 6, damage: '1D6' },
    kick: { cost: 3, damage: '1D3' },
  },
  characters: [
    {
      name: 'Hero',
      side: 'party',
      hp: 20,
      actionValue: 10,
      tactics: [{ card: 'salve', hpAtMost: 0.5 }, { card: 'cut' }],
    },
    { name: 'Ogre', side: 'enemy', hp: 26, actionValue: 9, cards: ['club', 'kick'] },
  ],
};

export default () =>
  withFiles((file) => {
    const encounter = file('duel.json', JSON.stringify(duel));
    const args = ['simulate', '--game', 'count', '--games', '10000', '--encounter', encounter];
    const name = '10,000 simulated one-on-one count fights, start-up included';
    return [{ name, unit: 'ms', value: timeCommand(args), atMost: 1000 }];
  });

import type { GameListing } from '../../engine/game';

export const count: GameListing = {
  id: 'count',
  name: { en: 'Count battle', ja: 'カウント制戦闘' },
  blurb: {
    en: 'A party against the GM. Every card costs time.',
    ja: 'パーティー対GM。カードのコストは時間。',
  },
  accent: { light: '#8a5300', dark: '#ffc15e' },
  emblem: 'M6 3h12M6 21h12M7.5 3c0 6 9 12 9 18M16.5 3c0 6-9 12-9 18M10 19h4',
  load: async () => (await import('./game')).game,
};

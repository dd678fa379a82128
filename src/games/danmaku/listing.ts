import type { GameListing } from '../../engine/game';

export const danmaku: GameListing = {
  id: 'danmaku',
  name: { en: 'Danmaku duel', ja: '弾幕戦' },
  blurb: {
    en: 'Two players, no turns. The quicker card wins the area.',
    ja: '手番のない1対1。先に出した方がエリアを取る。',
  },
  accent: { light: '#a3197a', dark: '#ff9ad9' },
  emblem:
    'M12 10.5a1.5 1.5 0 1 0 .01 0M12 3v3M12 18v3M3 12h3M18 12h3M5.6 5.6l2.2 2.2M16.2 16.2l2.2 2.2M5.6 18.4l2.2-2.2M16.2 7.8l2.2-2.2',
  load: async () => (await import('./game')).game,
};

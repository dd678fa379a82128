import type { GameListing } from '../../engine/game';

export const grid: GameListing = {
  id: 'grid',
  name: { en: 'Grid battle', ja: '陣営戦' },
  blurb: {
    en: 'Two teams, one map, and abilities of your own making.',
    ja: '自作の特殊能力でぶつかる、MAP上のチーム戦。',
  },
  accent: { light: '#146152', dark: '#6fe0c4' },
  emblem: 'M4 4h16v16H4zM4 12h16M12 4v16M7 8h2M8 7v2M15 15l2 2M17 15l-2 2',
  load: async () => (await import('./game')).game,
};

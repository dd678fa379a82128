import type { GameListing } from '../../engine/game';

export const pig: GameListing = {
  id: 'pig',
  name: { en: 'Pig', ja: 'ピッグ' },
  blurb: { en: 'Roll again, or bank what you have.', ja: 'もう一度振るか、ここで止めるか。' },
  accent: { light: '#7d5200', dark: '#ffd166' },
  emblem: 'M5 5h14v14H5zM9 9h.01M15 15h.01',
  load: async () => (await import('./game')).game,
};

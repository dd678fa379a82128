import type { GameListing } from '../../engine/game';

export const weiss: GameListing = {
  id: 'weiss',
  name: { en: 'Weiss Schwarz', ja: 'ヴァイスシュヴァルツ' },
  blurb: {
    en: 'Sealed hands or real cards, with every refresh timed right.',
    ja: 'スマホだけでも紙のカードでも。リフレッシュの手順を正確に。',
  },
  accent: { light: '#33479e', dark: '#aebcff' },
  emblem: 'M9 6H4v15h10v-3M10 3h10v15H10zM20 3 10 18M20 8l-6.7 10M20 13l-3.3 5',
  load: async () => (await import('./game')).game,
};

import type { CardFile } from '../encounter';

export const cards = {
  // Anyone's
  strike: { name: { en: 'Strike', ja: '打撃' }, cost: 4, damage: '1D3' },
  advance: { name: { en: 'Move', ja: '移動' }, cost: 2, move: 2 },
  dash: { name: { en: 'Dash', ja: '疾走' }, cost: 2, move: 3 },
  flee: { name: { en: 'Run for It', ja: '逃走' }, cost: 4, exit: 'fled' },
  retreat: {
    name: { en: 'Sound Retreat', ja: '総員撤退' },
    cost: 6,
    exit: 'fled',
    target: 'allies',
  },
  yield: { name: { en: 'White Flag', ja: '白旗' }, cost: 1, exit: 'surrendered' },

  // The heroes'
  cut: { name: { en: 'Level Cut', ja: '横薙ぎ' }, cost: 3, damage: '1D4' },
  cleave: { name: { en: 'Gate Breaker', ja: '門砕き' }, cost: 7, damage: '2D6' },
  brace: { name: { en: 'Shield Wall', ja: '盾の壁' }, cost: 5, status: 'guard', target: 'allies' },
  arrow: { name: { en: 'Quick Shot', ja: '速射' }, cost: 3, range: 2, damage: '1D3' },
  snipe: { name: { en: 'Long Shot', ja: '遠矢' }, cost: 5, range: 3, damage: '3D6', threshold: 7 },
  pin: {
    name: { en: 'Pinning Shot', ja: '影縫い' },
    cost: 4,
    range: 2,
    damage: '1D2',
    status: 'bind',
  },
  nettle: {
    name: { en: 'Nettle Tip', ja: '刺草の鏃' },
    cost: 4,
    range: 2,
    damage: '1',
    status: 'poison',
  },
  ember: { name: { en: 'Ember', ja: '火の粉' }, cost: 3, range: 2, damage: '1D3' },
  blaze: { name: { en: 'Cinder Rain', ja: '火の雨' }, cost: 7, damage: '1D3', target: 'enemies' },
  frost: { name: { en: 'Rime', ja: '霧氷' }, cost: 4, range: 2, damage: '1D2', status: 'slow' },
  tailwind: { name: { en: 'Tailwind', ja: '追い風' }, cost: 3, range: 2, status: 'haste' },
  chime: { name: { en: 'Bell Strike', ja: '鈴打ち' }, cost: 3, range: 2, damage: '1D2' },
  mend: { name: { en: 'Mend', ja: '手当て' }, cost: 5, heal: '1D4+1' },
  spring: { name: { en: 'Wellspring', ja: '湧き水' }, cost: 3, cure: true, status: 'regeneration' },
  rouse: { name: { en: 'Call Back', ja: '呼び戻し' }, cost: 7, range: 2, revive: '2D4' },

  // The enemies'
  bite: { name: { en: 'Bite', ja: '噛みつき' }, cost: 4, damage: '1D2' },
  pounce: { name: { en: 'Pounce', ja: '飛びかかり' }, cost: 7, damage: '2D4', threshold: 2 },
  cudgel: { name: { en: 'Cudgel', ja: '棍棒' }, cost: 6, damage: '1D6' },
  sling: { name: { en: 'Sling', ja: '投石' }, cost: 5, range: 3, damage: '1D2' },
  fang: { name: { en: 'Venom Fang', ja: '毒牙' }, cost: 7, damage: '1D3', status: 'poison' },
  web: { name: { en: 'Web', ja: '粘糸' }, cost: 3, range: 2, status: 'bind' },
  chill: {
    name: { en: 'Cold Flame', ja: '冷たい火' },
    cost: 5,
    range: 2,
    damage: '1D2',
    status: 'slow',
  },
  kindle: { name: { en: 'Rekindle', ja: '継ぎ火' }, cost: 5, range: 2, heal: '1D4' },
  toll: { name: { en: 'Great Toll', ja: '大鐘' }, cost: 7, damage: '1D3', target: 'enemies' },
  crush: { name: { en: 'Bronze Fist', ja: '青銅の拳' }, cost: 5, damage: '2D4' },
  harden: { name: { en: 'Harden', ja: '硬化' }, cost: 2, status: 'guard', target: 'self' },
} satisfies Record<string, CardFile>;

import { range } from '../../../engine/lists';
import type { Kind } from '../rules/cards';
import type { Both } from '../rules/sides';

/** Strokes that run outwards from the centre of a 100 by 100 grid. Of no length, they are dots. */
function spokes(count: number, from: number, to: number, turn = 0): string {
  const point = (radius: number, index: number): string => {
    const angle = ((index + turn) / count) * 2 * Math.PI;
    return [Math.cos, Math.sin].map((axis) => (50 + radius * axis(angle)).toFixed(1)).join(' ');
  };
  return range(count)
    .map((index) => `M${point(from, index)}L${point(to, index)}`)
    .join('');
}

/** The bullet pattern behind a card's power. */
export const PATTERNS: Record<Kind, string> = {
  shot: [33, 42, 51, 60].map((radius, ring) => spokes(14, radius, radius, ring / 3)).join(''),
  beam: spokes(8, 33, 80, 0.5) + spokes(8, 38, 44),
  wall: 'M50 13 82 31V69L50 87 18 69V31ZM50 1 93 25V75L50 99 7 75V25Z',
  evasion: 'M-5 85C30 100 60 70 105 88M-5 15C35 30 65 0 105 18',
};

export const SIDE_GLYPHS: Both<string> = {
  sun: 'M12 8a4 4 0 1 0 .01 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6 19 19M5 19l1.4-1.4M17.6 6.4 19 5',
  moon: 'M10 3.5A9 9 0 1 0 20.5 14 7.5 7.5 0 0 1 10 3.5Z',
};

export const MARKS = {
  unevadable: 'M12 3a9 9 0 1 0 .01 0M6 18 18 6',
  active: 'M12 12C7 4 2 8 2 12s5 8 10 0 10-4 10 0-5 8-10 0',
  deck: 'M4 7h11v15H4zM8 3h11v15',
};

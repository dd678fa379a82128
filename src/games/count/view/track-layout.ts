import { range, sum } from '../../../engine/lists';

/** Shares of the track's length. */
const TOKEN_WIDTH = 2.4;
const PILE_STEP = 1.6;
const WIDEST_FAN = 5;

interface Valued {
  value: number;
}

export interface TrackLayout {
  ticks: Map<number, { left: string; isNumbered: boolean }>;
  tokens: Map<Valued, { translate: string; layer: number }>;
}

/**
 * Counts with tokens get room for them, at the expense of those without. A pile fans out behind
 * whoever comes first in `tokens`, and every debt shares one place past 0.
 */
export function layOut(top: number, now: number, tokens: readonly Valued[]): TrackLayout {
  const places = tokens.map(({ value }) => Math.max(value, -1));
  const stops = range(top + 2).map((index) => {
    const count = top - index;
    const pile = tokens.filter((_, token) => places[token] === count);
    const isNumbered = pile.length > 0 || count === now || count <= 0;
    const fan = Math.min(WIDEST_FAN, Math.max(0, pile.length - 1) * PILE_STEP);
    return {
      count,
      pile,
      isNumbered,
      width: isNumbered ? TOKEN_WIDTH + fan : Math.min(0.7, 8 / top),
    };
  });
  const length = sum(stops.map(({ width }) => width));
  const along = (distance: number): string => `${(distance / length) * 100}cqw`;

  const layout: TrackLayout = { ticks: new Map(), tokens: new Map() };
  let start = 0;
  for (const { count, pile, isNumbered, width } of stops) {
    const centre = start + Math.min(width, TOKEN_WIDTH) / 2;
    layout.ticks.set(count, { left: along(centre), isNumbered });
    const step = Math.min(PILE_STEP, WIDEST_FAN / Math.max(1, pile.length - 1));
    for (const [behind, token] of pile.entries()) {
      // On a long track, a pile still holds together.
      const left = `min(${along(centre + behind * step)}, ${along(centre)} + ${behind * 0.8}em)`;
      layout.tokens.set(token, {
        translate: `calc(${left} - 50%) -${behind * Math.min(0.35, 1 / pile.length)}em`,
        layer: pile.length - behind,
      });
    }
    start += width;
  }
  return layout;
}

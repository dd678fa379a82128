// Stroked drawings on a 24 by 24 grid.
import { itemAt } from '../../../../engine/lists';
import { type Card, isClimax } from '../../rules/cards';
import { type Colour, type Icon, isIcon } from '../../rules/vocabulary';

const ICON_GLYPHS: Record<Icon, string> = {
  soul: 'M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-3 2-4 3-6 1 1 2 1 3-6z',
  return: 'M3 8h11a3 3 0 1 0-3-3M3 12h16a3 3 0 1 1-3 3M3 16h7a2.5 2.5 0 1 1-2.5 2.5',
  pool: 'M9 3h6l-2 4c4 2 7 6 7 10 0 3-3 4-8 4s-8-1-8-4c0-4 3-8 7-10zM9 7.5h6',
  comeback: 'M6 21V3h12v18M3 21h18M14 12v1',
  draw: 'M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1zv14',
  shot: 'M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM12 2v6M12 16v6M2 12h6M16 12h6',
  treasure: 'M2 20l2-6h7l1 6 1-6h7l2 6zM7 14l2-6h6l2 6M12 2v2M6 4l1 1M18 4l-1 1',
  gate: 'M4 21V11a8 8 0 0 1 16 0v10h-5v-9a3 3 0 0 0-6 0v9z',
  standby: 'M12 3v9M7 6a8 8 0 1 0 10 0',
  choice: 'M12 21v-8L5 5M12 13l7-8M4 10V4h6M20 10V4h-6',
  discovery: 'M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM15 15l6 6',
  chance: 'M12 3l2.6 6 6.4.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.4 9z',
};

export const MARKS = {
  automatic: 'M14 2L5 13h6l-1 9 9-12h-6z',
  byHand: 'M8 13V5M12 11V3M16 11V5M20 9v6c0 9-11 8-13 3l-3-5',
  markers: 'M4 4h11v13H4zM19 8v13H8',
};

/** On the back of a card: white and black, turning about each other. */
export const EMBLEM = 'M12 2l9 10-9 10-9-10zM12 2v20M12 7l4.5 5-4.5 5';

const UNKNOWN = 'M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 19v1';

export const iconGlyph = (icon: string): string => (isIcon(icon) ? ICON_GLYPHS[icon] : UNKNOWN);

const HARBOUR = [
  'M3 15h18l-3 5H6zM12 15V3l6 9h-6M12 6l-5 6h5',
  'M4 8l12 12M8 4l12 12M4 14l6 6M14 4l6 6M20 8L8 20M16 4L4 16M10 4l-6 6M20 14l-6 6',
  'M2 12c3-3 4 3 7 0s4 3 7 0 4 2 6 0M2 18c3-3 4 3 7 0s4 3 7 0 4 2 6 0M15 3a3 3 0 1 0 3 4 3 3 0 0 1-3-4',
  'M8 21l2-12h4l2 12zM9 9V6l3-3 3 3v3M9 15h6M3 5l3 1M21 5l-3 1',
  'M12 20L3 11c1-9 17-9 18 0zM12 20L8 5M12 20l4-15M9 21h6',
  'M4 3l11 12 3 0 3 4-2 2-4-3v-3M20 3L9 15H6l-3 4 2 2 4-3v-3',
  'M3 20V8h18v12zM3 12h18M3 16h18M9 8v4M15 8v4M12 12v4M8 16v4M16 16v4',
  'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM6 6l3 3M18 6l-3 3M6 18l3-3M18 18l-3-3',
  'M12 7v14M8 10h8M4 14c0 9 16 9 16 0M12 3a2 2 0 1 0 0 4 2 2 0 0 0 0-4z',
  'M4 17c3-3 0-13 8-13s5 10 8 13zM10 20h4',
  'M3 8c4-4 6 3 10 0s5 0 8-1M3 13c4-4 6 3 10 0M21 18H9l3-3M9 18l3 3',
  'M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM12 2v20M2 12h20M5 5l14 14M19 5L5 19',
  'M12 2v5M12 13v9M4 10h5M15 10h5M6 4l3.5 3.5M18 4l-3.5 3.5M6 16l3.5-3.5M18 16l-3.5-3.5',
];

const STARS = [
  'M8 8h8l1 11H7zM9 8a3 4 0 0 1 6 0M6 21h12M12 12v4',
  'M4 18l5-8 6 3 5-9M4 17v2M9 9v2M15 12v2M20 3v2M17 19h2M6 4h1',
  'M12 3c-6 5-6 13 0 18 6-5 6-13 0-18zM2 8h6M2 16h6l14-4L8 8',
  'M12 8v11M12 10C8 3 1 5 3 11s6 8 9 4c3 4 7 2 9-4s-5-8-9-1M10 4l2 4 2-4',
  'M3 21v-7a9 9 0 0 1 18 0v7zM3 15h18M11 5v10M15 6v9',
  'M8 12a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM6 12l9-9M11 13L21 3M12 18l9-8',
  'M12 3c1 6 3 8 9 9-6 1-8 3-9 9-1-6-3-8-9-9 6-1 8-3 9-9z',
  'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 3l4 11M21 10l-9 7M17 19L8 12M6 18l5-10M4 8h11',
  'M4 4h16v16H4zM4 9h16M4 15h16M8 7v4M11 7v4M16 13v4M13 13v4',
  'M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6zv18',
  'M3 13l7-7M5 20L17 8M13 20l8-8M14 4l1-1M20 5l1-1',
  'M3 13l15-8 3 5-15 7zM12 14l-4 7M12 14l4 7',
  'M8 5a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM17 13a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM14 4c4 0 7 2 7 6M10 20c-4 0-7-2-7-5',
];

const MOTIFS = [...HARBOUR, ...STARS];

/** A climax shows its icon. A sample card has a drawing of its own, and any other borrows one. */
export function artOf(card: Card): string {
  if (isClimax(card)) return iconGlyph(card.triggers.at(-1) ?? 'chance');
  const [, side, number] = /^ETK\/([WS])01-(\d+)$/.exec(card.code) ?? [];
  const own = side && (side === 'W' ? HARBOUR : STARS)[Number(number) - 1];
  const digits = Number(card.code.replace(/\D/g, '').slice(-6));
  return own ?? itemAt(MOTIFS, digits % MOTIFS.length);
}

/** So that colour never carries meaning alone. */
export const COLOUR_MARKS: Record<Colour, string> = {
  yellow: '▲',
  green: '◆',
  red: '●',
  blue: '■',
  purple: '★',
};

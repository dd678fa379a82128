import type { Text } from '../../../engine/text';
import { cellAt } from '../rules/board';
import type { Setup } from '../rules/state';

export type Ground = Pick<Setup, 'board' | 'turns' | 'starters'>;

export const maps = {
  standard: {
    name: { en: 'Standard map', ja: '標準MAP' },
    board: { rows: 5, columns: 7, walls: [cellAt(0, 3), cellAt(2, 3), cellAt(4, 3)] },
    turns: 8,
    starters: { least: 8, most: 10 },
  },
  small: {
    name: { en: 'Small map', ja: '小型MAP' },
    board: { rows: 5, columns: 5, walls: [cellAt(1, 2), cellAt(3, 2)] },
    turns: 4,
    starters: { least: 6, most: 6 },
  },
} satisfies Record<string, Ground & { name: Text }>;

import * as v from 'valibot';
import type { Kind } from '../../content/kind';
import { range } from '../../engine/lists';
import { en, ja } from '../../engine/text';
import { maps } from './content/maps';
import { sampleTeams } from './content/samples';
import { stats } from './content/stats';
import { type Roster, rosterSchema } from './roster';
import type { Character } from './rules/ability';
import { roomFault } from './rules/deployment';
import { characterFault } from './rules/legality';
import { stateSchema } from './rules/state';

export const newCharacter = (number: number): Character => ({
  name: { en: `Student ${number}`, ja: `生徒${number}` },
  stats: stats(8, 5, 8, 3, 6),
});

export const teamKind: Kind<Roster> = {
  id: 'grid-team',
  name: { en: 'Team', ja: '陣営' },
  plural: { en: 'Teams', ja: '陣営' },
  schema: rosterSchema,
  samples: Object.values(sampleTeams),
  blank: {
    name: { en: 'New team', ja: '新しい陣営' },
    members: range(maps.small.starters.least).map((index) => newCharacter(index + 1)),
  },
  describe: ({ members: [leader], members: { length } }) =>
    leader
      ? {
          en: `${length} in all, led by ${en(leader.name)}`,
          ja: `${length}人、リーダーは${ja(leader.name)}`,
        }
      : { en: 'Nobody yet', ja: 'まだ誰もいません' },
  faults: ({ members }) =>
    members.flatMap((member, index) => characterFault(member, index === 0) ?? []),
  contents: ({ members }) =>
    members.map(({ name, stats: figures }) => {
      const line = Object.values(figures).join('/');
      return { en: `${en(name)} ${line}`, ja: `${ja(name)} ${line}` };
    }),
};

const mapSchema = v.pipe(
  v.strictObject(v.pick(stateSchema, ['name', 'board', 'turns', 'starters']).entries),
  v.check(
    ({ starters }) => starters.least <= starters.most,
    'The fewest starters exceed the most.',
  ),
);

export type GridMap = v.InferOutput<typeof mapSchema>;

export const mapKind: Kind<GridMap> = {
  id: 'grid-map',
  name: { en: 'Map', ja: 'MAP' },
  plural: { en: 'Maps', ja: 'MAP' },
  schema: mapSchema,
  samples: Object.values(maps),
  blank: {
    ...maps.standard,
    name: { en: 'New map', ja: '新しいMAP' },
    board: { ...maps.standard.board, walls: [] },
  },
  describe({ board, turns, starters: { least, most } }) {
    const [size, side] = [
      `${board.rows}×${board.columns}`,
      least < most ? `${least}–${most}` : most,
    ];
    return {
      en: `${size}, ${side} a side, to turn ${turns}`,
      ja: `${size}、スタメン${side}人、${turns}ターン`,
    };
  },
  faults: (map) => [roomFault(map) ?? []].flat(),
};

// A position as a file gives it: for scenarios, and for bots to play out.
import * as v from 'valibot';
import { listOf, nameSchema, parseInput } from '../../engine/schemas';
import type { Sealer } from '../../engine/secrets/dealer';
import { parseTyped } from '../../engine/tidy';
import { maps } from './content/maps';
import { sampleTeams } from './content/samples';
import { stats } from './content/stats';
import { enlistment, memberSchema, recruitOf, type Roster } from './roster';
import { statsSchema } from './rules/ability';
import { cellAt } from './rules/board';
import { enlist } from './rules/muster';
import {
  houseSchema,
  MAX_UNITS,
  type Setup,
  setupSchema,
  sideSchema,
  type Team,
  TEAMS,
} from './rules/state';
import { addUnit } from './rules/units';

export const cellNameSchema = v.pipe(
  v.string(),
  v.normalize('NFKC'),
  v.trim(),
  v.toUpperCase(),
  v.regex(/^[A-F][1-8]$/, 'A cell is a row from A to F and a column from 1 to 8, such as C3'),
  v.transform((name) => cellAt(name.charCodeAt(0) - 65, Number(name[1]) - 1)),
);

const characterSchema = v.strictObject({
  ...memberSchema.entries,
  stats: v.optional(v.partial(statsSchema), {}),
  side: sideSchema,
  /** Without a cell it is a reserver. */
  at: v.optional(cellNameSchema),
  leader: v.optional(v.boolean(), false),
});

const positionSchema = v.strictObject({
  game: v.optional(v.literal('grid')),
  name: v.optional(nameSchema),
  map: v.optional(v.picklist(['standard', 'small']), 'standard'),
  walls: v.optional(v.array(cellNameSchema)),
  turns: v.optional(v.number()),
  turn: v.optional(v.pipe(v.number(), v.minValue(1)), 1),
  phase: v.optional(sideSchema, 'red'),
  house: v.optional(houseSchema),
  keeper: v.optional(v.boolean()),
  characters: listOf(characterSchema, MAX_UNITS),
});

const ORDINARY = stats(5, 5, 10, 3, 0);

/** A battle under way, with everyone where the file puts them. */
export function readPosition(file: unknown, seal: Sealer): Setup {
  const { map, walls, characters, ...given } = parseTyped(positionSchema, file);
  const ground = maps[map];
  const setup = parseInput(setupSchema, {
    ...ground,
    keeper: characters.some(({ side }) => side === 'neutral'),
    ...given,
    board: { ...ground.board, walls: walls ?? ground.board.walls },
  });
  for (const { side, at, leader, ...member } of characters) {
    const filled = { ...member, stats: { ...ORDINARY, ...member.stats } };
    const recruit = recruitOf(filled, side, seal);
    const post =
      at === undefined
        ? ({ role: 'reserver', place: 'bench', cell: 0 } as const)
        : ({ role: 'starter', place: 'map', cell: at } as const);
    addUnit(setup, recruit, { side, leader, ...post });
  }
  return parseInput(setupSchema, setup);
}

/** A battle whose teams are enlisted and approved, with every ability open. */
export function withTeams(table: unknown, teams: Record<Team, Roster> = sampleTeams): Setup {
  const setup = parseInput(setupSchema, table);
  for (const team of TEAMS) {
    enlist(setup, team, enlistment(teams[team], team));
    setup.teams[team].approved = true;
  }
  return setup;
}

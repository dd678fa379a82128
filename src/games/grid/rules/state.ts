import * as v from 'valibot';
import { itemAt } from '../../../engine/lists';
import { listOf, nameSchema, wholeNumber } from '../../../engine/schemas';
import { sealSchema } from '../../../engine/secrets/seal';
import { type Ability, abilitySchema, figureEntries, statsSchema } from './ability';
import { boardSchema, cellSchema, isFloor } from './board';
import { abilityFault } from './legality';

/** In the order of their phases. */
export const SIDES = ['red', 'blue', 'neutral'] as const;
export const TEAMS = ['red', 'blue'] as const;
export const SPIRIT_LOSSES = ['map', 'team', 'cell', 'none'] as const;
export const MAX_TURNS = 30;
export const MAX_ROSTER = 16;
export const MAX_PLAYERS = 5;
export const MAX_UNITS = 999;
export const MAX_DP = 999;

export const sideSchema = v.picklist(SIDES);
export const teamSchema = v.picklist(TEAMS);
export const unitIdSchema = wholeNumber(0, MAX_UNITS - 1);
export const serialSchema = wholeNumber(0, 1_000_000);
const turnSchema = wholeNumber(0, 999);
const flag = v.optional(v.boolean(), false);

export const houseSchema = v.object({
  leastDamage: v.optional(wholeNumber(0, 1), 1),
  /** Which of a dead character's allies lose spirit. */
  spiritLoss: v.optional(v.picklist(SPIRIT_LOSSES), 'map'),
});

/** A character as it is enlisted: a secret ability is a seal until its first use. */
export const recruitSchema = v.object({
  ...figureEntries,
  ability: v.optional(v.union([sealSchema, abilitySchema])),
});

/** Just before this side's phase of this turn. */
const momentSchema = v.object({ side: sideSchema, turn: turnSchema });

export const unitSchema = v.object({
  ...recruitSchema.entries,
  id: unitIdSchema,
  side: sideSchema,
  role: v.picklist(['starter', 'reserver', 'guest']),
  leader: flag,
  /** The stats at creation, which healing does not go beyond. */
  full: statsSchema,
  /** `away` has withdrawn for a time and `gone` for good; a guest that has left is `vanished`. */
  place: v.picklist(['map', 'bench', 'away', 'gone', 'vanished']),
  cell: cellSchema,
  dead: flag,
  acted: flag,
  /** Its ability was secret, and nobody has approved the rate yet. */
  unvetted: flag,
  /** It rests until its phase of this turn is over. */
  restsThrough: v.optional(turnSchema),
  armed: v.optional(v.object({ order: serialSchema, until: momentSchema })),
  returns: v.optional(momentSchema),
});

const lastingEntries = {
  id: serialSchema,
  caster: unitIdSchema,
  ability: abilitySchema,
  /** The first turn in which the caster's phase applies it again. */
  from: turnSchema,
  until: momentSchema,
};
const unitIds = listOf(unitIdSchema, MAX_UNITS);
const lastingSchema = v.variant('type', [
  v.object({ ...lastingEntries, type: v.picklist(['attached', 'summon']), target: unitIdSchema }),
  v.object({
    ...lastingEntries,
    type: v.literal('field'),
    origin: cellSchema,
    /** Who was under it when the table last settled: the difference is who enters or leaves. */
    inside: unitIds,
    /** Whom its one-shot effects have hit in this phase. */
    hit: unitIds,
  }),
]);

const campSchema = v.object({
  /** Absent until the team has enlisted. */
  name: v.optional(nameSchema),
  approved: flag,
  deployment: v.optional(sealSchema),
  dp: v.optional(wholeNumber(0, MAX_DP), 0),
});

const resultSchema = v.object({
  winner: v.optional(teamSchema),
  reason: v.picklist(['wiped', 'surrender', 'dp', 'called']),
});

const startersSchema = wholeNumber(1, MAX_ROSTER);
export const stateSchema = v.object({
  name: nameSchema,
  board: boardSchema,
  turns: wholeNumber(1, MAX_TURNS),
  starters: v.object({ least: startersSchema, most: startersSchema }),
  house: v.optional(houseSchema, {}),
  keeper: flag,
  /** Seats for each team. */
  players: v.optional(wholeNumber(1, MAX_PLAYERS), 1),
  teams: v.optional(v.object({ red: campSchema, blue: campSchema }), { red: {}, blue: {} }),
  units: v.optional(listOf(unitSchema, MAX_UNITS), () => []),
  lasting: v.optional(listOf(lastingSchema, 5000), () => []),
  serial: v.optional(serialSchema, 0),
  /** 0 until both teams have deployed. */
  turn: v.optional(wholeNumber(0, MAX_TURNS), 0),
  phase: v.optional(sideSchema, 'red'),
  result: v.optional(resultSchema),
});

export type Side = (typeof SIDES)[number];
export type Team = (typeof TEAMS)[number];
export type House = v.InferOutput<typeof houseSchema>;
export type Moment = v.InferOutput<typeof momentSchema>;
export type Recruit = v.InferOutput<typeof recruitSchema>;
export type Unit = v.InferOutput<typeof unitSchema> & {
  /** Its death has begun, and a counter may yet avert it. */
  falling?: true;
};
export type Lasting = v.InferOutput<typeof lastingSchema>;
export type Field = Extract<Lasting, { type: 'field' }>;
export type Result = v.InferOutput<typeof resultSchema>;
export type Setup = v.InferOutput<typeof stateSchema>;

export interface State extends Setup {
  units: Unit[];
  /** What a stopped action waits for. Only a ruling lets corrections through. */
  busy?: 'resolving' | 'ruling';
}

export const unitOf = (state: State, id: number): Unit => itemAt(state.units, id);
export const otherTeam = (team: Team): Team => (team === 'red' ? 'blue' : 'red');
/** Alive and on the map. */
export const isActive = (unit: Unit): boolean => unit.place === 'map' && !unit.dead;
/** Alive, and on the map or due back on it. */
export const isInPlay = (unit: Unit): boolean =>
  !unit.dead && (unit.place === 'map' || unit.place === 'away');
/** Passives are rolled, and ruled on, after the teams take the field and before the first turn. */
export const hasBegun = ({ turn, units }: State): boolean =>
  turn > 0 || units.some(({ side, role }) => side !== 'neutral' && role === 'starter');
export const openAbility = ({ ability }: Recruit): Ability | undefined =>
  typeof ability === 'object' ? ability : undefined;
export const fieldsOf = (state: State): Field[] =>
  state.lasting.filter((lasting) => lasting.type === 'field');

const namedBy = (lasting: Lasting): number[] => [
  lasting.caster,
  ...(lasting.type === 'field' ? lasting.inside : [lasting.target]),
];

/** A set-up is a whole state, so that a battle can go on from where another stopped. */
export const setupSchema = v.pipe(
  stateSchema,
  v.check(
    ({ units, lasting }) =>
      units.every(({ id }, index) => id === index) &&
      lasting.flatMap(namedBy).every((id) => id < units.length),
    'Characters are numbered in order, and effects name only those.',
  ),
  v.check(
    ({ units, board }) => units.filter(isInPlay).every(({ cell }) => isFloor(board, cell)),
    'A character stands in a wall or off the map.',
  ),
  v.check(
    ({ units, lasting }) =>
      [...units.flatMap((unit) => openAbility(unit) ?? []), ...lasting.map((one) => one.ability)]
        .map(abilityFault)
        .every((fault) => !fault),
    'An ability breaks the rules of its type.',
  ),
  v.check(
    ({ keeper, units }) => keeper || units.every(({ side }) => side !== 'neutral'),
    'A neutral piece needs a GK.',
  ),
  v.check(
    ({ starters }) => starters.least <= starters.most,
    'The fewest starters exceed the most.',
  ),
);

import * as v from 'valibot';
import { listOf, nameSchema, wholeNumber } from '../../../engine/schemas';
import { openingSchema, sealSchema } from '../../../engine/secrets/seal';
import { abilitySchema, percentSchema, statsSchema, turnsSchema } from './ability';
import { cellSchema } from './board';
import {
  houseSchema,
  MAX_DP,
  MAX_ROSTER,
  MAX_TURNS,
  recruitSchema,
  serialSchema,
  sideSchema,
  teamSchema,
  unitIdSchema as who,
} from './state';

export const MAX_STEPS = 2;

/** The cells entered, in order. */
const path = listOf(cellSchema, MAX_STEPS);
const aim = { target: v.optional(who), cell: v.optional(cellSchema) };

const changesSchema = v.partial(
  v.object({
    /** Stamina 0 kills, and more revives. */
    stats: v.partial(statsSchema),
    cell: cellSchema,
    place: v.picklist(['map', 'bench', 'gone']),
    acted: v.boolean(),
    resting: v.boolean(),
    armed: v.literal(false),
  }),
);

/** The order of these options and of their fields is part of the saved format. */
export const actionSchema = v.variant('type', [
  v.object({ type: v.literal('wait'), who, path }),
  v.object({ type: v.literal('attack'), who, path, target: who }),
  v.object({ type: v.literal('use'), who, path, ...aim, opening: v.optional(openingSchema) }),
  v.object({ type: v.literal('endPhase') }),
  v.object({ type: v.literal('surrender') }),
  v.object({
    type: v.literal('enlist'),
    name: nameSchema,
    /** The first is the leader. */
    roster: listOf(recruitSchema, MAX_ROSTER),
  }),
  v.object({ type: v.literal('approve'), team: teamSchema }),
  v.object({ type: v.literal('deploy'), seal: sealSchema }),
  // The rest are corrections: the GK's, or both teams' together.
  v.object({ type: v.literal('correct'), who, changes: changesSchema }),
  v.object({ type: v.literal('rate'), who, rate: percentSchema, final: v.boolean() }),
  v.object({ type: v.literal('rewrite'), who, ability: abilitySchema }),
  v.object({ type: v.literal('impose'), who, ability: abilitySchema, ...aim }),
  v.object({ type: v.literal('lift'), lasting: serialSchema }),
  v.object({ type: v.literal('retime'), lasting: serialSchema, turns: turnsSchema }),
  v.object({ type: v.literal('wall'), cell: cellSchema, stands: v.boolean() }),
  v.object({ type: v.literal('add'), side: sideSchema, recruit: recruitSchema, cell: cellSchema }),
  v.object({ type: v.literal('score'), team: teamSchema, dp: wholeNumber(0, MAX_DP) }),
  v.object({ type: v.literal('house'), house: houseSchema, turns: wholeNumber(1, MAX_TURNS) }),
  v.object({ type: v.literal('end'), winner: v.optional(teamSchema) }),
  /** No correction: a successor replaces a lost deployment that the table waits to open. */
  v.object({ type: v.literal('redeploy'), seal: sealSchema }),
]);

export type Action = v.InferOutput<typeof actionSchema>;
export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;
export type Order = ActionOf<'wait' | 'attack' | 'use'>;
export type Preparation = ActionOf<'enlist' | 'approve' | 'deploy' | 'redeploy'>;
export type Correction = Exclude<Action, Order | Preparation | ActionOf<'endPhase' | 'surrender'>>;
export type Changes = v.InferOutput<typeof changesSchema>;

/** Whom or where an ability is aimed at. A summons names its reserver and the cell to arrive in. */
export type Aim = Pick<ActionOf<'use'>, 'target' | 'cell'>;

const PLAYS = [
  ...['wait', 'attack', 'use', 'endPhase', 'surrender'],
  ...['enlist', 'approve', 'deploy', 'redeploy'],
];
export const isCorrection = (action: Action): action is Correction => !PLAYS.includes(action.type);

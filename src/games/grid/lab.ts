import * as v from 'valibot';
import type { Lab } from '../../engine/game';
import type { Input } from '../../engine/match/match';
import { parseInput } from '../../engine/schemas';
import type { Sight } from '../../engine/secrets/dealer';
import { en, Problem } from '../../engine/text';
import { cellNameSchema, readPosition } from './position';
import { STATS } from './rules/ability';
import { type Action, actionSchema } from './rules/actions';
import { cellName } from './rules/board';
import { activationRate, borneBy, fieldsOn, statOf } from './rules/influence';
import { openingOf } from './rules/orders';
import { captainOf } from './rules/seats';
import { fieldsOf, type Lasting, openAbility, type State, type Unit } from './rules/state';
import type { Grid } from './rules/types';

const orderSchema = v.strictObject({
  who: v.string(),
  move: v.optional(v.array(cellNameSchema), []),
  attack: v.optional(v.string()),
  /** True, or the character aimed at. */
  use: v.optional(v.union([v.literal(true), v.string()])),
  at: v.optional(cellNameSchema),
});

const stepSchema = v.union([
  v.picklist(['end', 'surrender']),
  v.strictObject({ choose: v.number() }),
  /** A correction, with characters and cells by name. */
  v.strictObject({ rule: v.record(v.string(), v.unknown()) }),
  orderSchema,
]);

/** Of several with one name, such as guests, the latest. */
function named(state: State, name: string): Unit {
  const unit = state.units.findLast((one) => en(one.name).toLowerCase() === name.toLowerCase());
  if (unit) return unit;
  throw new Problem({ en: `Nobody is called "${name}".`, ja: `「${name}」が見つかりません。` });
}

function orderFor(state: State, step: v.InferOutput<typeof orderSchema>, sight: Sight): Action {
  const unit = named(state, step.who);
  const base = { who: unit.id, path: step.move };
  if (step.attack) return { type: 'attack', ...base, target: named(state, step.attack).id };
  if (!step.use) return { type: 'wait', ...base };
  const target = step.use === true ? undefined : named(state, step.use).id;
  return { type: 'use', ...base, target, cell: step.at, opening: openingOf(unit, sight) };
}

function correctionFor(state: State, rule: Record<string, unknown>): Action {
  const fields = Object.entries(rule).map(([field, value]) => {
    if (typeof value !== 'string') return [field, value];
    if (field === 'cell') return [field, parseInput(cellNameSchema, value)];
    return [field, field === 'who' || field === 'target' ? named(state, value).id : value];
  });
  return parseInput(actionSchema, Object.fromEntries(fields));
}

const namesOf = (lasting: Lasting[]): string[] => lasting.map(({ ability }) => en(ability.name));

function observeUnit(state: State, unit: Unit): unknown {
  const ability = openAbility(unit);
  return {
    ...Object.fromEntries(STATS.map((stat) => [stat, statOf(state, unit, stat)])),
    at: unit.place === 'map' ? cellName(unit.cell) : unit.place,
    dead: unit.dead,
    resting: unit.restsThrough !== undefined,
    armed: unit.armed !== undefined,
    rate: ability && activationRate(state, unit, ability),
    under: namesOf([...borneBy(state, unit, 'attached'), ...fieldsOn(state, unit)]),
  };
}

export const lab: Lab<Grid> = {
  stage: readPosition,

  interpret(input, { state }, { sight }) {
    const step = parseInput(stepSchema, input);
    const act = (action: Action): Input<Grid> => ({
      kind: 'action',
      seat: captainOf(state.phase),
      action,
    });
    if (typeof step === 'string') return act({ type: step === 'end' ? 'endPhase' : step });
    if ('choose' in step) return { kind: 'answer', value: [step.choose] };
    return act('rule' in step ? correctionFor(state, step.rule) : orderFor(state, step, sight));
  },

  observe: (state) => ({
    turn: state.turn,
    phase: state.phase,
    result: state.result,
    dp: { red: state.teams.red.dp, blue: state.teams.blue.dp },
    walls: state.board.walls.map(cellName),
    fields: namesOf(fieldsOf(state)),
    characters: Object.fromEntries(
      state.units.map((unit) => [en(unit.name), observeUnit(state, unit)]),
    ),
  }),
};

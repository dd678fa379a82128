import { type RematchRules, sealAgain } from '../../engine/rematch';
import { terms } from './i18n/terms';
import { captainOf } from './rules/seats';
import type { Grid } from './rules/types';

/** The same map and teams. Rates are approved, and pieces deployed, anew. */
export const rematch: RematchRules<Grid> = {
  getSideName: (side) => (side === 'red' ? terms.sides.red : terms.sides.blue),

  createSetup: ({ setup, sight }, seal) => ({
    ...setup,
    units: setup.units.map((unit) =>
      typeof unit.ability === 'string'
        ? { ...unit, ability: sealAgain(unit.ability, captainOf(unit.side), sight, seal) }
        : unit,
    ),
  }),

  createEntry({ actions, sight }, _state, seat, seal) {
    const { action } =
      actions.findLast((one) => one.seat === seat && one.action.type === 'enlist') ?? {};
    if (action?.type !== 'enlist') return undefined;
    const roster = action.roster.map((recruit) =>
      typeof recruit.ability === 'string'
        ? { ...recruit, ability: sealAgain(recruit.ability, seat, sight, seal) }
        : recruit,
    );
    return { ...action, roster };
  },
};

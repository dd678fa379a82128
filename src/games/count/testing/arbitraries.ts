import * as fc from 'fast-check';
import { statuses } from '../content/statuses';
import { terms } from '../i18n/terms';

const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

export const statusArbitrary = fc.constantFrom(...Object.values(statuses));

/** Any combination of effects that the card editor can make. */
export const cardArbitrary = fc.record(
  {
    name: fc.constant('Trick'),
    cost: fc.integer({ min: 1, max: 12 }),
    target: fc.constantFrom(...Object.keys(terms.targets)),
    range: fc.integer({ min: 0, max: 3 }),
    damage: optional(fc.constantFrom('2', '1D6', '2D6')),
    threshold: optional(fc.constantFrom(1, 6)),
    heal: optional(fc.constantFrom('3', '1D4')),
    revive: optional(fc.constantFrom('1', '1D8')),
    status: optional(statusArbitrary),
    cure: optional(fc.constant(true)),
    move: optional(fc.constantFrom(1, 2)),
    exit: optional(fc.constantFrom('fled', 'surrendered')),
  },
  { noNullPrototype: true },
);

export const createCombatant = (name, side, overrides) => ({
  ...{ name, side, hp: 10, maxHp: 10, actionValue: 8, place: side === 'party' ? 2 : 1 },
  ...{ abilities: { body: 3, skill: 3, mind: 3 }, hand: [], tactics: [], statuses: [] },
  ...{ auto: false, presence: 'present', value: 0, arrival: 0, ...overrides },
});

export const createSetup = (combatants, overrides) => ({
  ...{ name: 'Test', space: { kind: 'line' }, maxRounds: 99, stepping: false },
  ...{ combatants, round: 0, count: 0, ...overrides },
});

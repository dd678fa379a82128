import * as fc from 'fast-check';
import * as v from 'valibot';
import {
  abilitySchema,
  AFFECTS,
  BOOSTABLE,
  FOREVER,
  NATURES,
  STATS,
  STYLES,
  TARGETS,
  TIMINGS,
  TRIGGERS,
} from '../rules/ability';
import { SHAPES } from '../rules/board';
import { abilityFault } from '../rules/legality';

const oneOf = (values) => fc.constantFrom(...values);
const between = (min, max) => fc.integer({ min, max });
const turns = oneOf([1, 1, 2, 2, 3, FOREVER]);

const DETAILS = {
  damage: { stat: oneOf(['stamina', ...STATS]), amount: between(1, 5) },
  heal: { stat: oneOf(STATS), amount: between(1, 5) },
  stat: { stat: oneOf(BOOSTABLE), amount: between(-5, 5) },
  rate: { amount: between(-30, 30) },
  push: { amount: between(1, 4) },
  pull: { amount: between(1, 4) },
  withdraw: { turns },
};

const stats = fc.record({
  attack: between(0, 10),
  defence: between(0, 5),
  stamina: between(1, 8),
  spirit: between(0, 4),
  fs: between(0, 3),
});

function abilityOfType(type, kinds, guest) {
  const effect = fc.oneof(
    ...kinds.map((kind) => fc.record({ kind: fc.constant(kind), ...DETAILS[kind] })),
  );
  const targets = { field: ['all'], summon: ['cell'] }[type] ?? TARGETS;
  return fc
    .record({
      style: oneOf(['active', ...STYLES]),
      counter: fc.record({ trigger: oneOf(TRIGGERS), timing: oneOf(TIMINGS), turns }),
      effects: fc.array(effect, { minLength: 1, maxLength: type === 'summon' ? 1 : 3 }),
      range: fc.record({ shape: oneOf(SHAPES), size: between(1, 2) }),
      targets: oneOf(targets),
      affects: oneOf(AFFECTS),
      turns: type === 'instant' ? fc.constant(0) : turns,
      rate: oneOf([100, 100, 70]),
      success: oneOf([100, 100, 80]),
      cost: fc.option(fc.record({ stat: oneOf(STATS), amount: between(1, 2) }), {
        nil: undefined,
        freq: 2,
      }),
      spiritAttack: oneOf([false, false, false, true]),
      survives: fc.boolean(),
      guest: guest ?? fc.constant(undefined),
    })
    .map((drawn) =>
      v.parse(
        abilitySchema,
        JSON.parse(
          JSON.stringify({
            ...drawn,
            name: type,
            type,
            counter: drawn.style === 'counter' ? drawn.counter : undefined,
            ...(type === 'special' && { effects: [], text: 'Anything' }),
          }),
        ),
      ),
    )
    .filter((ability) => !abilityFault(ability));
}

const kindsFor = (type) =>
  Object.keys(NATURES).filter((kind) => NATURES[kind].types.includes(type));

function anyAbility(guest) {
  return fc.oneof(
    ...['instant', 'attached', 'field'].map((type) => abilityOfType(type, kindsFor(type))),
    // The makings of chains: fields that move and kill.
    abilityOfType('field', ['push', 'pull', 'damage', 'nullify']),
    abilityOfType('instant', ['makeWall', 'breakWall', 'dispelField', 'push', 'pull']),
    abilityOfType('summon', ['summon'], guest),
    abilityOfType('special', ['mark']),
  );
}

const guest = fc.record({ name: fc.constant('Guest'), stats, ability: anyAbility() });
export const ability = anyAbility(fc.option(guest, { nil: undefined, freq: 2 }));

const member = fc.record({ name: fc.constant('Member'), stats, ability, secret: fc.boolean() });
export const roster = fc.record({
  name: fc.constant('Team'),
  members: fc.array(member, { minLength: 10, maxLength: 12 }),
});

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { NATURES, STYLES, TYPES } from '../../rules/ability';
import { abilityFault } from '../../rules/legality';
import { ability } from '../../testing/arbitraries';
import { newAbility, newEffect, withEffects, withStyle, withType } from './draft';

test.each(Object.keys(NATURES))('%s can be built in each type that it allows', (kind) => {
  const built = withEffects(newAbility(), [newEffect(kind)]);
  expect(abilityFault(built)).toBeUndefined();
  for (const type of NATURES[kind].types) {
    expect(abilityFault(withType(built, type))).toBeUndefined();
    expect(withType(built, type).effects).toEqual(built.effects);
  }
});

test('a type that the effect does not allow is refused, naming those that it does', () => {
  const seal = withEffects(newAbility(), [newEffect('seal')]);
  expect(seal.type).toBe('attached');
  expect(abilityFault(withType(seal, 'instant')).en).toMatch(/It can be: Attached, Field/);
});

test('any ability can take any style, and can become a summons or special and come back', async () => {
  await fc.assert(
    fc.property(ability, (drawn) => {
      const edited = [
        ...STYLES.map((style) => withStyle(drawn, style)),
        ...['summon', 'special'].flatMap((via) =>
          TYPES.map((type) => withType(withType(drawn, via), type)),
        ),
      ];
      expect(edited.map(abilityFault).filter(Boolean)).toEqual([]);
    }),
  );
});

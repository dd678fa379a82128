// Edits to an ability. Each brings the other fields into line, and `abilityFault` judges the result.
import * as v from 'valibot';
import {
  type Ability,
  abilitySchema,
  type Effect,
  type EffectKind,
  type EffectType,
  has,
  NATURES,
  works,
} from '../../rules/ability';

const NEW_TEXT = { en: 'As the GK rules.', ja: 'GKの裁定による。' };

export const newAbility = (): Ability =>
  v.parse(abilitySchema, {
    name: { en: 'New ability', ja: '新しい能力' },
    type: 'instant',
    effects: [newEffect('damage')],
    range: { shape: 'cross' },
    rate: 50,
  });

export function newEffect(kind: EffectKind): Effect {
  switch (kind) {
    case 'damage':
    case 'heal':
      return { kind, stat: 'stamina', amount: 2 };
    case 'stat':
      return { kind, stat: 'attack', amount: 3 };
    case 'rate':
      return { kind, amount: 20 };
    case 'push':
    case 'pull':
      return { kind, amount: 1 };
    case 'withdraw':
      return { kind, turns: 1 };
    default:
      return { kind };
  }
}

function targetsFor(ability: Ability): Ability['targets'] {
  if (ability.type === 'field') return 'all';
  if (ability.type === 'summon' || has(ability, 'makeWall')) return 'cell';
  return works(ability, 'ground') && ability.targets !== 'all' ? 'cell' : ability.targets;
}

/** A summons and a special effect leave no choice of effects, so choosing them replaces those. */
function effectsFor({ type: before, effects }: Ability, type: EffectType): Effect[] {
  if (type === 'special') return [];
  if (type === 'summon') return [newEffect('summon')];
  return before === 'special' || before === 'summon' ? [newEffect('damage')] : effects;
}

function fitted(ability: Ability): Ability {
  const { type, turns, text, guest, survives, spiritAttack } = ability;
  const hasMind = !works(ability, 'ground') && type !== 'summon';
  return {
    ...ability,
    targets: targetsFor(ability),
    turns: type === 'instant' ? 0 : type === 'special' ? turns : turns || 1,
    text: type === 'special' ? (text ?? NEW_TEXT) : undefined,
    guest: type === 'summon' ? guest : undefined,
    survives: type === 'instant' ? undefined : survives,
    spiritAttack: hasMind ? spiritAttack : undefined,
  };
}

export const withType = (ability: Ability, type: EffectType): Ability =>
  fitted({ ...ability, type, effects: effectsFor(ability, type) });

/** Keeps the type if these effects allow it, and else takes the first that they all do. */
export function withEffects(ability: Ability, effects: Effect[]): Ability {
  const allows = (type: EffectType): boolean =>
    effects.every(({ kind }) => NATURES[kind].types.includes(type));
  const offered = effects.flatMap(({ kind }) => NATURES[kind].types);
  return fitted({
    ...ability,
    effects,
    type: [ability.type, ...offered].find(allows) ?? ability.type,
  });
}

export const withStyle = (ability: Ability, style: Ability['style']): Ability => ({
  ...ability,
  style,
  counter:
    style === 'counter'
      ? (ability.counter ?? { trigger: 'attacked', timing: 'before', turns: 2 })
      : undefined,
});

/** An effect that a ruling applies by hand: by default a marker that lasts, on anyone. */
export const newRuling = (): Ability => ({
  ...withEffects(newAbility(), [newEffect('mark')]),
  name: { en: 'Ruling', ja: '裁定の効果' },
  range: { shape: 'map', size: 1 },
  affects: 'both',
  rate: 100,
});

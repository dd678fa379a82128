// What may be built: the editor and the rules refuse the same things, for the same reasons.
import { sum } from '../../../engine/lists';
import type { Name, Text } from '../../../engine/text';
import { faults } from '../i18n/faults';
import { type Ability, has, NATURES, STATS, type Stats, works } from './ability';

const BUDGET = 30;
const LEADER_BONUS = 3;
export const MAX_AT_CREATION = 20;

export const budgetOf = (leader: boolean): number => BUDGET + (leader ? LEADER_BONUS : 0);
export const pointsIn = (stats: Stats): number => sum(STATS.map((stat) => stats[stat]));

function statsFault(stats: Stats, leader: boolean): Text | undefined {
  if (stats.stamina < 1) return faults.noStamina;
  if (STATS.some((stat) => stats[stat] > MAX_AT_CREATION)) return faults.tooHigh(MAX_AT_CREATION);
  const [points, budget] = [pointsIn(stats), budgetOf(leader)];
  return points > budget ? faults.overBudget(points, budget) : undefined;
}

/** Why the ability cannot be of its type, given its effects, duration and targets. */
function typeFault(ability: Ability): Text | undefined {
  const { type, effects, turns, targets } = ability;
  if (type === 'special') return effects.length > 0 ? faults.specialHasEffects : undefined;
  const misfit = effects.find(({ kind }) => !NATURES[kind].types.includes(type));
  if (misfit) return faults.wrongType(misfit.kind, type, NATURES[misfit.kind].types);
  if (effects.length === 0) return faults.noEffect;
  if (type === 'instant') return turns > 0 ? faults.instantLasts : undefined;
  if (turns === 0) return faults.needsDuration(type);
  return type === 'field' && targets !== 'all' ? faults.fieldNeedsAll : undefined;
}

function aimFault(ability: Ability): Text | undefined {
  const { type, effects, targets } = ability;
  if (type === 'summon') {
    if (effects.length > 1) return faults.summonsAlone;
    return targets === 'cell' ? undefined : faults.needsCell;
  }
  if (!works(ability, 'ground')) return undefined;
  if (works(ability, 'once')) return faults.groundAlone;
  const fits = targets === 'cell' || (targets === 'all' && !has(ability, 'makeWall'));
  return fits ? undefined : faults.needsCell;
}

function spiritFault(ability: Ability): Text | undefined {
  if (!ability.spiritAttack) return undefined;
  if (works(ability, 'ground') || works(ability, 'summon')) return faults.spiritNeedsMind;
  return ability.type === 'field' && works(ability, 'steady') ? faults.steadySpirit : undefined;
}

export function abilityFault(ability: Ability): Text | undefined {
  const { guest, style, counter, type, text } = ability;
  if ((style === 'counter') !== (counter !== undefined)) return faults.counterNeedsTrigger;
  if (type === 'special' && text === undefined) return faults.specialNeedsText;
  if (guest && type !== 'summon') return faults.guestNeedsSummons;
  return (
    typeFault(ability) ??
    aimFault(ability) ??
    spiritFault(ability) ??
    (guest && characterFault(guest, false))
  );
}

/** A sealed ability is checked when it is opened. */
export function characterFault(
  { name, stats, ability }: { name: Name; stats: Stats; ability?: Ability | string },
  leader: boolean,
): Text | undefined {
  const fault =
    statsFault(stats, leader) ?? (typeof ability === 'object' ? abilityFault(ability) : undefined);
  return fault && faults.of(name, fault);
}

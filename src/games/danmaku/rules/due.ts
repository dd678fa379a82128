import { range } from '../../../engine/lists';
import type { Name } from '../../../engine/text';
import type { Ability, Effect } from './cards';
import { AREAS, topOf } from './field';
import { laidCard } from './players';
import { other, type Side } from './sides';
import type { Duel, EffectStep } from './state';

type Source =
  { from: 'ability' } | { from: 'spell'; spell: number } | { from: 'card'; area: number };

/** One thing that a player could resolve now. */
export type Due = Source & {
  name: Name;
  effects: Effect[];
  optional: boolean;
  /** The area of the opposing card that it would remove. */
  target?: number;
};

/** An optional ability of the battle's end may go before the ! abilities; any may go after. */
function fallsIn({ phase, optional }: Ability, step: EffectStep): boolean {
  return phase === 'battleEnd' ? step === 'late' || (step === 'early' && optional) : phase === step;
}

function bangsDue(duel: Duel, side: Side): Due[] {
  return range(AREAS).flatMap((area) => {
    const top = topOf(duel.field, area);
    if (top?.owner !== side || top.fired) return [];
    const { name, bang } = laidCard(duel, top);
    return bang ? [{ from: 'card', area, name, effects: bang, optional: false }] : [];
  });
}

function othersDue(duel: Duel, side: Side, step: EffectStep): Due[] {
  const { character, spentSpells, thisRound } = duel.players[side];
  const { ability, spells } = character;
  const due = spells.flatMap(({ name, phase, effects }, spell): Due[] =>
    phase === step && !spentSpells.includes(spell)
      ? [{ from: 'spell', spell, name, effects, optional: true }]
      : [],
  );
  if (!ability || thisRound.abilityUsed || !fallsIn(ability, step)) return due;
  const { name, effects, optional } = ability;
  return [{ from: 'ability', name, effects, optional }, ...due];
}

/** Once for each target. With no target, a mandatory effect still resolves as far as it can. */
export function dueFor(duel: Duel, side: Side, step: EffectStep): Due[] {
  const targets = range(AREAS).filter((area) => topOf(duel.field, area)?.owner === other(side));
  return (step === 'bang' ? bangsDue(duel, side) : othersDue(duel, side, step)).flatMap((due) => {
    const aims = due.effects.some((effect) => effect.do === 'remove' && effect.card === 'opposing');
    if (!aims || (targets.length === 0 && !due.optional)) return [due];
    return targets.map((target) => ({ ...due, target }));
  });
}

export const mayPass = (due: readonly Due[]): boolean => due.every(({ optional }) => optional);

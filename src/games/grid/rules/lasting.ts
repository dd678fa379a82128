// How attached effects, fields and summonses begin and end.
import type { Name } from '../../../engine/text';
import type { Cast } from './aiming';
import { momentAfter, nextTurnOf, withinBattle } from './clock';
import type { Stage } from './stage';
import { type Lasting, type State, unitOf } from './state';
import { type Ending, type Source, subject } from './types';

export const sourceOf = (state: State, { ability, caster }: Lasting): Source => ({
  ability: ability.name,
  caster: unitOf(state, caster).name,
});

const targetName = (state: State, lasting: Lasting): Name | undefined =>
  lasting.type === 'field' ? undefined : unitOf(state, lasting.target).name;

/** What every lasting type keeps of its cast. A summons lasts one turn more than written. */
export function lastingFrom(
  state: State,
  { user, ability }: Cast,
): Pick<Lasting, 'id' | 'caster' | 'ability' | 'from' | 'until'> {
  const turns = ability.turns + (ability.type === 'summon' ? 1 : 0);
  return {
    id: state.serial++,
    caster: user.id,
    ability: structuredClone(ability),
    from: nextTurnOf(state, user.side),
    until: momentAfter(state, user.side, turns),
  };
}

export function begin(stage: Stage, lasting: Lasting): void {
  const { state } = stage;
  state.lasting.push(lasting);
  stage.emit({
    type: 'begun',
    kind: lasting.type,
    source: sourceOf(state, lasting),
    target: targetName(state, lasting),
    until: withinBattle(state, lasting.until),
  });
}

export function end(stage: Stage, lasting: Lasting, why: Ending): void {
  const { state } = stage;
  state.lasting = state.lasting.filter((other) => other !== lasting);
  const [source, target] = [sourceOf(state, lasting), targetName(state, lasting)];
  stage.emit({ type: 'ended', kind: lasting.type, source, target, why });
  if (lasting.type !== 'summon') return;

  const summoned = unitOf(state, lasting.target);
  if (summoned.place === 'gone' || summoned.place === 'bench') return;
  summoned.place = summoned.role === 'guest' ? 'vanished' : 'bench';
  summoned.returns = undefined;
  stage.emit({ type: summoned.role === 'guest' ? 'vanished' : 'benched', ...subject(summoned) });
}

/** The ending that what has become of its caster or target brings about, if any. */
export function endingOf(state: State, lasting: Lasting): Ending | undefined {
  if (lasting.type !== 'field') {
    const { dead, place } = unitOf(state, lasting.target);
    if (dead) return 'targetDied';
    // A reserver keeps what is attached to it on the bench.
    const isBenched = place === 'bench' && lasting.type === 'summon';
    if (place === 'gone' || place === 'vanished' || isBenched) return 'targetLeft';
  }
  if (lasting.ability.survives) return undefined;
  const { dead, place } = unitOf(state, lasting.caster);
  if (dead) return 'casterDied';
  if (place === 'gone') return 'casterWithdrew';
  return place === 'bench' || place === 'vanished' ? 'casterLeft' : undefined;
}

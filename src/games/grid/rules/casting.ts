// An ability from its activation to its effects.
import type { Text } from '../../../engine/text';
import { reasons } from '../i18n/reasons';
import { type Ability, works } from './ability';
import { aimsOf, type Cast, chooseAim, refuseAim, targetsOf } from './aiming';
import { provoke, provokeOnEntry } from './counters';
import { applyLasting, overcome, strike, workGround } from './effects';
import { activationRate, isUnder } from './influence';
import { begin, lastingFrom } from './lasting';
import { judgeOf } from './seats';
import { settle, unitsUnder } from './settle';
import type { Stage } from './stage';
import { type Field, isActive, openAbility, type State, type Unit, unitOf } from './state';
import { type Rule, subject } from './types';
import { addUnit } from './units';

export function refuseCaster(state: State, user: Unit, { cost }: Ability): Text | undefined {
  if (isUnder(state, user, 'nullify')) return reasons.nullified(user.name);
  return cost && user.stats[cost.stat] < cost.amount ? reasons.cannotPay(cost) : undefined;
}

/** Rolls for activation, and pays the cost if it passes. */
export function* activate(stage: Stage, user: Unit, ability: Ability): Rule<boolean> {
  const rate = activationRate(stage.state, user, ability);
  if (!(yield* stage.roll('activation', rate, user))) return false;
  const { cost } = ability;
  if (cost) {
    user.stats[cost.stat] -= cost.amount;
    stage.emit({ type: 'cost', ...subject(user), ...cost, left: user.stats[cost.stat] });
  }
  return true;
}

/** Carries out an activated ability: counters that fire first, the success roll, the effects. */
export function* release(stage: Stage, cast: Cast): Rule {
  const { state } = stage;
  const { user, ability } = cast;
  const enemies = targetsOf(state, cast).filter(({ side }) => side !== user.side);
  if (ability.type !== 'field' && (yield* provoke(stage, 'targeted', enemies, user))) {
    if (!isActive(user)) return;
    const reason = isUnder(state, user, 'nullify')
      ? reasons.nullified(user.name)
      : refuseAim(state, cast);
    if (reason) {
      stage.emit({ type: 'foiled', ...subject(user), reason });
      return;
    }
  }
  if (ability.success === 100 || (yield* stage.roll('success', ability.success, user))) {
    yield* takeEffect(stage, cast);
  }
  yield* settle(stage);
}

export function* takeEffect(stage: Stage, cast: Cast): Rule {
  const { state } = stage;
  const { user, ability } = cast;
  if (ability.type === 'summon') return yield* summon(stage, cast);
  if (ability.type === 'field') return yield* layField(stage, cast);
  if (works(ability, 'ground')) {
    workGround(stage, cast);
    return;
  }

  const aimedAt = targetsOf(state, cast);
  const targets = yield* overcome(stage, cast, aimedAt);
  if (targets.length === 0 && aimedAt.length > 0) return;
  if (ability.type === 'instant') return yield* strike(stage, ability.effects, targets, user);
  if (ability.type === 'special') return yield* awaitRuling(stage, cast, targets);
  for (const target of targets) {
    if (!isActive(target)) continue;
    const attached = { ...lastingFrom(state, cast), type: 'attached', target: target.id } as const;
    begin(stage, attached);
    yield* applyLasting(stage, attached, [target], 'cast');
  }
}

function* layField(stage: Stage, cast: Cast): Rule {
  const { state } = stage;
  const origin = cast.user.cell;
  const field: Field = { ...lastingFrom(state, cast), type: 'field', origin, inside: [], hit: [] };
  begin(stage, field);
  const units = unitsUnder(state, field);
  field.inside = units.map(({ id }) => id);
  yield* applyLasting(stage, field, units, 'cast');
}

function* summon(stage: Stage, cast: Cast): Rule {
  const { state } = stage;
  const { user, ability, aim } = cast;
  const { cell = user.cell, target = 0 } = aim;
  const unit = ability.guest
    ? addUnit(state, ability.guest, { side: user.side, role: 'guest', place: 'map', cell })
    : unitOf(state, target);
  Object.assign(unit, { place: 'map', cell, acted: true });
  begin(stage, { ...lastingFrom(state, cast), type: 'summon', target: unit.id });
  yield* arrive(stage, unit);
}

/** A character comes onto the map: fields and counters meet it, and then its passive is rolled. */
export function* arrive(stage: Stage, unit: Unit): Rule {
  stage.emit({ type: 'arrive', ...subject(unit), cell: unit.cell });
  yield* settle(stage);
  if (isActive(unit)) yield* provokeOnEntry(stage, unit);
  yield* rollPassive(stage, unit);
}

export function* rollPassive(stage: Stage, user: Unit): Rule {
  const { state } = stage;
  const ability = openAbility(user);
  if (ability?.style !== 'passive' || !isActive(user)) return;
  stage.emit({ type: 'passive', ...subject(user), ability: ability.name });
  const aims = aimsOf(state, user, ability);
  const reason =
    refuseCaster(state, user, ability) ?? (aims.length > 0 ? undefined : reasons.nobodyAimedAt);
  if (reason) {
    stage.emit({ type: 'foiled', ...subject(user), reason });
    return;
  }
  const aim = (yield* activate(stage, user, ability)) && (yield* chooseAim(stage, user, aims));
  if (aim) yield* release(stage, { user, ability, aim });
}

/** Play stops here, in the middle of whatever was going on, while corrections are made. */
function* awaitRuling(stage: Stage, { user, ability, aim }: Cast, targets: Unit[]): Rule {
  const { state } = stage;
  const about = { ...subject(user), ability: ability.name };
  const { busy } = state;
  stage.emit({ type: 'special', ...about });
  state.busy = 'ruling';
  yield* stage.choose(
    judgeOf(state, user.side),
    { type: 'ruling', who: user.id, ability, targets: targets.map(({ id }) => id), cell: aim.cell },
    1,
  );
  state.busy = busy;
  stage.emit({ type: 'ruled', ...about });
}

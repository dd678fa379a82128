// A character's action in its phase: a move, and then an attack, its ability or nothing.
import type { Sight } from '../../../engine/secrets/dealer';
import { unseal } from '../../../engine/secrets/seal';
import type { Text } from '../../../engine/text';
import { reasons } from '../i18n/reasons';
import { type Ability, abilitySchema } from './ability';
import type { ActionOf, Order } from './actions';
import { aimsOf, refuseAim } from './aiming';
import type { Cell } from './board';
import { activate, refuseCaster, release } from './casting';
import { isTruce, nextTurnOf } from './clock';
import { arm, provoke } from './counters';
import { wound } from './effects';
import { attackOdds, isUnder, supposing } from './influence';
import { abilityFault } from './legality';
import { enemiesAt, pathsOf, refusePath, walk } from './movement';
import { judgeOf } from './seats';
import type { Stage } from './stage';
import { isActive, openAbility, type State, type Unit, unitOf } from './state';
import { type Rule, subject } from './types';

export function refuseActor(state: State, unit: Unit): Text | undefined {
  if (unit.dead) return reasons.dead(unit.name);
  if (unit.place !== 'map') return reasons.offMap(unit.name);
  if (unit.side !== state.phase) return reasons.notPhase(state.phase);
  if (unit.acted) return reasons.acted(unit.name);
  if (unit.restsThrough !== undefined) return reasons.resting(unit.name);
  return isUnder(state, unit, 'seal') ? reasons.sealed(unit.name) : undefined;
}

export const readyUnits = (state: State): Unit[] =>
  state.units.filter((unit) => unit.side === state.phase && !refuseActor(state, unit));

function opened(unit: Unit, opening: unknown): Ability | undefined {
  const { ability } = unit;
  return typeof ability === 'string' ? unseal(ability, opening, abilitySchema) : ability;
}

export const openingOf = ({ ability }: Unit, sight: Sight): ActionOf<'use'>['opening'] =>
  typeof ability === 'string' ? sight.opening(ability) : undefined;

/** A character's ability, if it is open or these seats know the secret. */
export const knownAbility = (unit: Unit, sight: Sight): Ability | undefined =>
  opened(unit, openingOf(unit, sight));

export function refuseAttack(state: State, unit: Unit, target: Unit | undefined): Text | undefined {
  if (!target || !enemiesAt(state, unit.side, unit.cell).includes(target)) return reasons.noEnemy;
  return isTruce(state, unit.side) ? reasons.truce : undefined;
}

/** Why a character cannot use its ability where it stands, whatever the aim. */
export function refuseUser(state: State, user: Unit, ability: Ability): Text | undefined {
  if (ability.style === 'passive') return reasons.passive;
  return refuseCaster(state, user, ability);
}

/** Why a character cannot do this where it stands. Arming a counter aims at nobody yet. */
function refuseDeed(state: State, user: Unit, order: Order): Text | undefined {
  if (order.type === 'wait') return undefined;
  if (isUnder(state, user, 'seal')) return reasons.sealed(user.name);
  if (order.type === 'attack') return refuseAttack(state, user, state.units[order.target]);
  const ability = opened(user, order.opening);
  if (!ability) return reasons.noAbility(user.name);
  return (
    abilityFault(ability) ??
    refuseUser(state, user, ability) ??
    (ability.counter ? undefined : refuseAim(state, { user, ability, aim: order }))
  );
}

export function refuseOrder(state: State, order: Order): Text | undefined {
  const unit = unitOf(state, order.who);
  return (
    refuseActor(state, unit) ??
    refusePath(state, unit, order.path) ??
    refuseDeed(...supposing(state, unit, order.path.at(-1) ?? unit.cell), order)
  );
}

/** Everything that a character can do along these paths. */
export function ordersOf(
  state: State,
  unit: Unit,
  sight: Sight,
  paths: Cell[][] = pathsOf(state, unit),
): Order[] {
  const [ability, opening] = [knownAbility(unit, sight), openingOf(unit, sight)];
  return paths.flatMap((path): Order[] => {
    const [there, user] = supposing(state, unit, path.at(-1) ?? unit.cell);
    const base = { who: unit.id, path };
    if (isUnder(there, user, 'seal')) return [{ type: 'wait', ...base }];
    const enemies = isTruce(state, unit.side) ? [] : enemiesAt(there, user.side, user.cell);
    const isUsable = ability && !refuseUser(there, user, ability);
    const aims = isUsable ? (ability.counter ? [{}] : aimsOf(there, user, ability)) : [];
    return [
      { type: 'wait', ...base },
      ...enemies.map(({ id }) => ({ type: 'attack' as const, ...base, target: id })),
      ...aims.map((aim) => ({ type: 'use' as const, ...base, ...aim, opening })),
    ];
  });
}

/** A secret ability is shown and its rate approved. If it is sent back, the action is not spent. */
function* vet(stage: Stage, user: Unit, ability: Ability): Rule<boolean> {
  const about = { ...subject(user), ability: ability.name };
  if (typeof user.ability === 'string') {
    user.ability = ability;
    stage.scene.markShown();
    stage.emit({ type: 'reveal', ...about });
  }
  const judge = judgeOf(stage.state, user.side);
  user.unvetted = (yield* stage.choose(judge, { type: 'vet', who: user.id }, 2)) !== 0;
  if (user.unvetted) stage.emit({ type: 'sentBack', ...about });
  return !user.unvetted;
}

export function* carryOut(stage: Stage, order: Order): Rule {
  const { state } = stage;
  const unit = unitOf(state, order.who);
  const secret = order.type === 'use' && unit.unvetted && opened(unit, order.opening);
  if (secret && !(yield* vet(stage, unit, secret))) return;

  unit.acted = true;
  yield* walk(stage, unit, order.path);
  if (!mayGoOn(stage, unit, order)) return;
  if (order.type === 'attack') yield* attack(stage, unit, order);
  else if (order.type === 'use') yield* use(stage, unit, order);
  else if (order.path.length === 0) stage.emit({ type: 'wait', ...subject(unit) });
}

function mayGoOn(stage: Stage, unit: Unit, order: Order): boolean {
  if (!isActive(unit)) return false;
  const reason = refuseDeed(stage.state, unit, order);
  if (reason) stage.emit({ type: 'foiled', ...subject(unit), reason });
  return !reason;
}

function* attack(stage: Stage, unit: Unit, order: ActionOf<'attack'>): Rule {
  const target = unitOf(stage.state, order.target);
  stage.emit({ type: 'attack', ...subject(unit), target: target.name });
  if ((yield* provoke(stage, 'attacked', [target], unit)) && !mayGoOn(stage, unit, order)) return;
  const { chance, damage } = attackOdds(stage.state, unit, target);
  if (yield* stage.roll('hit', chance, unit)) wound(stage, target, 'stamina', damage, unit);
}

function* use(stage: Stage, user: Unit, { target, cell }: ActionOf<'use'>): Rule {
  const ability = openAbility(user);
  if (!ability) return;
  stage.emit({ type: 'use', ...subject(user), ability: ability.name });
  if (!(yield* activate(stage, user, ability))) return;
  user.restsThrough = nextTurnOf(stage.state, user.side);
  if (ability.counter) arm(stage, user, ability, ability.counter);
  else yield* release(stage, { user, ability, aim: { target, cell } });
  if (!user.dead) stage.emit({ type: 'rests', ...subject(user) });
}

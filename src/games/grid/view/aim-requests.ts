// The three occasions on which an ability is aimed.
import type { Ability } from '../rules/ability';
import { aimsOf } from '../rules/aiming';
import { withoutTruce } from '../rules/clock';
import { activationRate } from '../rules/influence';
import { knownAbility, openingOf } from '../rules/orders';
import { openAbility, type Unit, unitOf } from '../rules/state';
import type { AimRequest } from './aiming';
import type { Command } from './command';
import { arrival } from './forecast';
import type { Plan } from './map/control';
import { correct, type GridBattle, isAsked, promptOf } from './seating';

/** The rules have stopped to ask where a counter or a passive goes. */
export function askedAim(battle: GridBattle): AimRequest | undefined {
  const { state } = battle;
  const prompt = promptOf(battle, 'aim');
  if (!prompt || !isAsked(battle)) return undefined;
  const { aims } = prompt;
  const user = unitOf(state, prompt.who);
  const ability = openAbility(user);
  return (
    ability && { state, user, ability, aims, commit: (aim) => battle.answer([aims.indexOf(aim)]) }
  );
}

export function imposedAim(
  battle: GridBattle,
  { user, ability }: { user: Unit; ability: Ability },
  cancel: () => void,
): AimRequest {
  const { state } = battle;
  return {
    ...{ state, user, ability, cancel },
    aims: aimsOf(withoutTruce(state), user, ability),
    commit: (aim) => correct(battle, { type: 'impose', who: user.id, ability, ...aim }) && cancel(),
  };
}

export function orderedAim(
  battle: GridBattle,
  command: Command,
  plan: Plan,
  cancel: () => void,
): AimRequest | undefined {
  const { unit, path } = plan;
  const ability = knownAbility(unit, battle.sight());
  if (!ability) return undefined;
  const [state, user] = arrival(battle.state, plan);
  const arms = ability.counter !== undefined;
  const opening = openingOf(unit, battle.sight());
  return {
    ...{ state, user, ability, plan, arms, cancel },
    aims: arms ? [{}] : aimsOf(state, user, ability),
    rate: activationRate(state, user, ability),
    commit: (aim) => command.give({ type: 'use', who: unit.id, path, ...aim, opening }),
  };
}

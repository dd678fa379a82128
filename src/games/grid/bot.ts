import type { Bot, BotTools } from '../../engine/game';
import { sum } from '../../engine/lists';
import { pick } from '../../engine/random';
import type { SeatId } from '../../engine/ruleset';
import { sameData } from '../../engine/secrets/hash';
import { sampleTeams } from './content/samples';
import { enlistment } from './roster';
import type { Ability } from './rules/ability';
import type { Action, Order } from './rules/actions';
import { targetsOf } from './rules/aiming';
import { distance } from './rules/board';
import { defaultDeployment } from './rules/deployment';
import { activationRate, attackOdds, spiritChance, supposing } from './rules/influence';
import { pathsOf } from './rules/movement';
import { knownAbility, ordersOf, readyUnits } from './rules/orders';
import { rules } from './rules/ruleset';
import { captainOf } from './rules/seats';
import { isActive, otherTeam, type State, TEAMS, type Unit, unitOf } from './rules/state';
import type { Grid } from './rules/types';

function prepare(
  state: State,
  seat: SeatId,
  { sight, seal, random }: BotTools,
): Action | undefined {
  const [approval] = rules.legalActions(state, seat, sight);
  const team = TEAMS.find((one) => captainOf(one) === seat);
  if (approval || !team) return approval;
  if (state.teams[team].name === undefined) {
    const taken = state.teams[otherTeam(team)].name;
    const free = Object.values(sampleTeams).filter(({ name }) => !sameData(name, taken));
    return enlistment(pick(free, random), team, seal);
  }
  return { type: 'deploy', seal: seal(seat, defaultDeployment(state, team)) };
}

/** Roughly in points of stamina. */
function deedWorth(state: State, user: Unit, order: Order, ability: Ability | undefined): number {
  if (order.type === 'attack') {
    const target = unitOf(state, order.target);
    const { chance, damage } = attackOdds(state, user, target);
    return (chance / 100) * (damage >= target.stats.stamina ? 12 : damage);
  }
  if (order.type === 'wait' || !ability) return 0;
  const targets = targetsOf(state, { user, ability, aim: order }).map((target) =>
    ability.spiritAttack ? spiritChance(state, target) / 25 : target.side === user.side ? 0.5 : 2,
  );
  const standing = ability.counter || ability.type === 'summon' ? 2 : 0;
  return (activationRate(state, user, ability) / 100) * (standing + sum(targets));
}

/** The first that is ready, so that the search need not weigh every order of acting. */
export const nextToAct = (state: State): Unit | undefined =>
  state.turn > 0 ? readyUnits(state)[0] : undefined;

/** A character's orders, the best deed first, or else the move that closes on the nearest enemy. */
export function rankedOrders(state: State, unit: Unit, { sight, random }: BotTools): Order[] {
  const ability = knownAbility(unit, sight);
  const enemies = state.units.filter((other) => other.side !== unit.side && isActive(other));
  const pathTo = new Map(
    pathsOf(state, unit)
      .toReversed()
      .map((path) => [path.at(-1) ?? unit.cell, path]),
  );
  const costed = ordersOf(state, unit, sight, [...pathTo.values()]).map((order) => {
    const end = order.path.at(-1) ?? unit.cell;
    const gap = enemies.reduce((least, { cell }) => Math.min(least, distance(cell, end)), 9);
    const worth =
      order.type === 'wait' ? 0 : deedWorth(...supposing(state, unit, end), order, ability);
    return { order, cost: gap * 0.3 + random(10) / 100 - worth };
  });
  return costed.sort((a, b) => a.cost - b.cost).map(({ order }) => order);
}

export const bot: Bot<Grid> = {
  act(state, seat, tools) {
    if (state.turn === 0) return prepare(state, seat, tools);
    const unit = nextToAct(state);
    return unit ? rankedOrders(state, unit, tools)[0] : { type: 'endPhase' };
  },
  choose: (_state, { prompt }) => (prompt.type === 'vet' ? [0] : undefined),
};

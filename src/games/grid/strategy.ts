import { sum } from '../../engine/lists';
import { pick } from '../../engine/random';
import type { Strategy } from '../../engine/strategy';
import { nextToAct, rankedOrders } from './bot';
import { sampleTeams } from './content/samples';
import { canBeSecret } from './roster';
import { knownAbility } from './rules/orders';
import { isInPlay, otherTeam, type State, type Team, type Unit } from './rules/state';
import type { Grid } from './rules/types';

const ORDERS_TRIED = 5;

/** What an unknown secret is imagined to be. */
const likelySecrets = Object.values(sampleTeams)
  .flatMap(({ members }) => members.filter(canBeSecret))
  .flatMap(({ ability }) => (ability && ability.type !== 'special' ? ability : []));

const teamOf = (side: string): Team => (side === 'blue' ? 'blue' : 'red');

const startersOf = (state: State, side: string): Unit[] =>
  state.units.filter((unit) => unit.side === side && unit.role === 'starter');

/** In DP. Characters and their stamina count for less as the turns run out. */
function standingOf(state: State, team: Team): number {
  const turnsLeft = Math.min(3, state.turns - state.turn + 1);
  const living = state.units.filter((unit) => unit.side === team && isInPlay(unit));
  const worth = living.map(
    ({ stats, full, leader }) => (leader ? 1.5 : 1) * (1 + stats.stamina / full.stamina),
  );
  return state.teams[team].dp + (sum(worth) * turnsLeft) / 5;
}

export const strategy: Strategy<Grid> = {
  playouts: 128,
  length: (state) => state.turn,
  health(state, side) {
    const starters = startersOf(state, side);
    const left = starters.map(({ dead, stats }) => (dead ? 0 : stats.stamina));
    return sum(left) / Math.max(1, sum(starters.map(({ full }) => full.stamina)));
  },
  entrant: (state, side) => state.teams[teamOf(side)].name,
  lead: (state, side) =>
    (standingOf(state, teamOf(side)) - standingOf(state, otherTeam(teamOf(side)))) / 4,
  /** Until the other team has answered. */
  isFarEnough: (state, { turn, phase }) => state.turn > turn && state.phase === phase,

  candidates(state, _seat, tools) {
    const unit = nextToAct(state);
    return unit ? rankedOrders(state, unit, tools).slice(0, ORDERS_TRIED) : [];
  },
  imagine(state, sight, random) {
    for (const unit of state.units) {
      if (typeof unit.ability !== 'string') continue;
      unit.ability = knownAbility(unit, sight) ?? pick(likelySecrets, random);
    }
  },
};

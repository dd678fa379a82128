import { fireAtDeath, provoke } from './counters';
import type { Stage } from './stage';
import { isActive, MAX_DP, otherTeam, type State, type Team, type Unit } from './state';
import { type Rule, subject } from './types';

export function* die(stage: Stage, victim: Unit): Rule {
  const killer = stage.blame.get(victim);
  victim.falling = true;
  yield* provoke(stage, 'death', [victim], killer);
  victim.falling = undefined;
  if (victim.stats.stamina > 0) {
    stage.emit({ type: 'saved', ...subject(victim) });
    return;
  }

  victim.dead = true;
  victim.restsThrough = victim.returns = undefined;
  if (victim.place === 'away') victim.place = 'map';
  stage.emit({ type: 'death', ...subject(victim) });
  score(stage, victim, killer);
  grieve(stage, victim);
  yield* fireAtDeath(stage, victim);
}

/** The neutral piece has no "other team": its death counts for whoever killed it. */
function scorerOf(victim: Unit, killer: Unit | undefined): Team | undefined {
  if (victim.side !== 'neutral') return otherTeam(victim.side);
  return killer?.side === 'neutral' ? undefined : killer?.side;
}

function score(stage: Stage, victim: Unit, killer: Unit | undefined): void {
  const team = scorerOf(victim, killer);
  if (!team) return;
  const points = (victim.leader ? 2 : 1) * (killer?.leader && killer.side === team ? 2 : 1);
  const camp = stage.state.teams[team];
  camp.dp = Math.min(MAX_DP, camp.dp + points);
  stage.emit({ type: 'dp', team, points, total: camp.dp });
}

function mourns({ house }: State, ally: Unit, victim: Unit): boolean {
  switch (house.spiritLoss) {
    case 'map':
      return isActive(ally);
    case 'team':
      return !ally.dead && ally.place !== 'gone' && ally.place !== 'vanished';
    case 'cell':
      return isActive(ally) && ally.cell === victim.cell;
    case 'none':
      return false;
  }
}

function grieve(stage: Stage, victim: Unit): void {
  const { state } = stage;
  const mourners = state.units.filter(
    (ally) => ally.side === victim.side && ally.stats.spirit > 0 && mourns(state, ally, victim),
  );
  for (const ally of mourners) ally.stats.spirit--;
  if (mourners.length > 0) stage.emit({ type: 'grief', names: mourners.map(({ name }) => name) });
}

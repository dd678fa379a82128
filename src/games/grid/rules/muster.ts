// Before the first turn: each team enlists, has its rates approved, and deploys in secret.
import * as v from 'valibot';
import { askOpening } from '../../../engine/match/ask';
import { refusals } from '../../../engine/refusals';
import type { SeatId } from '../../../engine/ruleset';
import type { Text } from '../../../engine/text';
import { reasons } from '../i18n/reasons';
import type { ActionOf, Preparation } from './actions';
import { rollPassive } from './casting';
import {
  defaultDeployment,
  type Deployment,
  deploymentSchema,
  refuseDeployment,
  rosterOf,
} from './deployment';
import { characterFault } from './legality';
import { beginPhase, resolve } from './phases';
import { captainOf, judgeOf } from './seats';
import type { Stage } from './stage';
import { otherTeam, type Recruit, type State, type Team, TEAMS } from './state';
import type { Rule } from './types';
import { addUnit } from './units';

export const haveEnlisted = (state: State): boolean =>
  TEAMS.every((team) => state.teams[team].name !== undefined);

export function rosterFault(state: Pick<State, 'starters'>, roster: Recruit[]): Text | undefined {
  const { least } = state.starters;
  if (roster.length < least) return reasons.tooFew(least);
  return roster.map((recruit, index) => characterFault(recruit, index === 0)).find(Boolean);
}

/** The seats that have something to do before the battle can begin. */
export function musterWaitsFor(state: State): SeatId[] {
  const seats = TEAMS.flatMap((team) => {
    const { name, approved, deployment } = state.teams[team];
    if (name === undefined) return [captainOf(team)];
    const deploys = haveEnlisted(state) && deployment === undefined;
    return [...(approved ? [] : [judgeOf(state, team)]), ...(deploys ? [captainOf(team)] : [])];
  });
  return [...new Set(seats)];
}

export function refusePreparation(
  state: State,
  seat: SeatId,
  action: Preparation,
): Text | undefined {
  if (state.turn > 0) return reasons.begun;
  if (action.type === 'approve') {
    const { name, approved } = state.teams[action.team];
    if (seat !== judgeOf(state, action.team)) return reasons.notJudge;
    return name === undefined || approved ? reasons.nothingToApprove : undefined;
  }
  if (!TEAMS.some((team) => seat === captainOf(team))) return reasons.captainOnly;
  if (action.type === 'enlist') return rosterFault(state, action.roster);
  if (action.type === 'redeploy' && !state.busy) return refusals.stale;
  return haveEnlisted(state) ? undefined : reasons.enlistFirst;
}

/** Enlisting again replaces the roster, and its approval and deployment with it. */
export function enlist(state: State, side: Team, team: Omit<ActionOf<'enlist'>, 'type'>): void {
  state.units = state.units
    .filter((unit) => unit.side !== side)
    .map((unit, id) => ({ ...unit, id }));
  state.teams[side] = { name: team.name, approved: false, dp: 0 };
  team.roster.forEach((recruit, index) => {
    addUnit(state, recruit, {
      side,
      role: 'reserver',
      place: 'bench',
      cell: 0,
      leader: index === 0,
    });
  });
}

export function* prepare(stage: Stage, team: Team, action: Preparation): Rule {
  const { state } = stage;
  switch (action.type) {
    case 'enlist':
      enlist(state, team, action);
      stage.emit({ type: 'enlisted', team, teamName: action.name });
      break;
    case 'approve':
      state.teams[action.team].approved = true;
      stage.emit({ type: 'approved', team: action.team });
      break;
    case 'deploy':
    case 'redeploy':
      state.teams[team].deployment = action.seal;
      stage.emit({ type: 'committed', team });
  }
  // A redeployment interrupts the opening, which then goes on with the new seal.
  if (action.type === 'redeploy') return;
  if (musterWaitsFor(state).length === 0) yield* takeTheField(stage, team);
}

function* openDeployment(stage: Stage, team: Team): Rule<Deployment> {
  const { state } = stage;
  const getSeal = (): string => state.teams[team].deployment ?? '';
  // Anything sealed is accepted here, or a false deployment would leave the question open for ever.
  const schema = v.fallback(deploymentSchema, []);
  const posts = yield* askOpening(captainOf(team), getSeal, { schema, chosen: false });
  if (!refuseDeployment(state, team, posts)) return posts;
  stage.emit({ type: 'misdeployed', team });
  return defaultDeployment(state, team);
}

/** `last` has just acted, so its phone is there to open first. */
function* takeTheField(stage: Stage, last: Team): Rule {
  const { state } = stage;
  const first = yield* openDeployment(stage, last);
  const second = yield* openDeployment(stage, otherTeam(last));
  for (const team of TEAMS) {
    const cells = team === last ? first : second;
    const posts = rosterOf(state, team).flatMap((unit, index) => {
      const cell = cells[index] ?? null;
      if (cell === null) return [];
      Object.assign(unit, { role: 'starter', place: 'map', cell });
      return [{ name: unit.name, cell }];
    });
    stage.emit({ type: 'deployed', team, posts });
  }
  for (const side of [...TEAMS, 'neutral']) {
    const starters = state.units.filter((unit) => unit.side === side && unit.role === 'starter');
    for (const unit of starters) yield* rollPassive(stage, unit);
  }
  yield* resolve(stage);
  state.turn = 1;
  yield* beginPhase(stage);
}

import type { Ruleset, Scene, SeatId } from '../../../engine/ruleset';
import type { Text } from '../../../engine/text';
import { describeCorrection } from '../i18n/corrections';
import { reasons } from '../i18n/reasons';
import { type Action, actionSchema, isCorrection } from './actions';
import { release } from './casting';
import { applyCorrection, refuseCorrection } from './corrections';
import { musterWaitsFor, prepare, refusePreparation } from './muster';
import { carryOut, ordersOf, readyUnits, refuseOrder } from './orders';
import { endPhase, finish, resolve, runOn } from './phases';
import { GK, seatsOf, seatsOfSide, sideOfSeat } from './seats';
import { settle } from './settle';
import { Stage } from './stage';
import { setupSchema, type State, TEAMS } from './state';
import type { Grid, Rule } from './types';

/** What may be done even in the middle of an action that is no ruling. */
const ANY_TIME = ['rate', 'end', 'surrender', 'redeploy'];

const askToRedeploy = {
  en: 'Deploy again, since the first deployment was lost with its phone.',
  ja: '最初の配置が端末とともに失われたため、配置をやり直す。',
};

export const rules: Ruleset<Grid> = {
  version: 2,
  setupSchema,
  actionSchema,
  seats: seatsOf,
  waitingFor,
  refuse,
  play,
  start: (setup) => setup,
  outcome: (state) => state.result,
  listCommitments: ({ teams, units }) =>
    [...TEAMS.map((team) => teams[team].deployment), ...units.map(({ ability }) => ability)].filter(
      (part) => typeof part === 'string',
    ),

  consentFor(state, action) {
    // The other team's deployment may be in the log by now.
    if (action.type === 'redeploy') return askToRedeploy;
    return isCorrection(action) ? describeCorrection(state, action) : undefined;
  },

  legalActions(state, seat, sight) {
    if (!waitingFor(state).includes(seat)) return [];
    if (state.turn === 0) {
      return TEAMS.map((team) => ({ type: 'approve', team }) as const).filter(
        (action) => !refuse(state, seat, action),
      );
    }
    const orders = readyUnits(state).flatMap((unit) => ordersOf(state, unit, sight));
    return [...orders, { type: 'endPhase' }];
  },

  timing(action) {
    if (isCorrection(action) || ANY_TIME.includes(action.type)) return 'interrupt';
    return action.type === 'enlist' || action.type === 'deploy' || action.type === 'approve'
      ? 'free'
      : 'turn';
  },
};

function waitingFor(state: State): SeatId[] {
  if (state.result) return [];
  return state.turn === 0 ? musterWaitsFor(state) : seatsOfSide(state, state.phase);
}

function refuse(state: State, seat: SeatId, action: Action): Text | undefined {
  if (state.result) return reasons.over;
  if (state.busy === 'resolving' && !ANY_TIME.includes(action.type)) return reasons.resolving;
  if ('who' in action && action.who >= state.units.length) return reasons.nobody;
  if (isCorrection(action)) return refuseCorrection(state, action);
  switch (action.type) {
    case 'enlist':
    case 'approve':
    case 'deploy':
    case 'redeploy':
      return refusePreparation(state, seat, action);
    case 'surrender':
      return seat === GK ? reasons.notTeam : undefined;
    default:
      if (state.turn === 0) return reasons.notBegun;
      if (sideOfSeat(seat) !== state.phase) return reasons.notPhase(state.phase);
      return action.type === 'endPhase' ? undefined : refuseOrder(state, action);
  }
}

function* play(scene: Scene<Grid>, seat: SeatId, action: Action): Rule {
  const { state } = scene;
  const stage = new Stage(scene, seat, { release, settle });
  const interrupted = state.busy;
  state.busy = 'resolving';
  yield* perform(stage, seat, action);
  // What an interrupted action has left half done is its own to finish, unless it awaits a ruling.
  if (interrupted !== 'resolving' && !state.result) yield* resolve(stage);
  if (!interrupted) yield* runOn(stage);
  state.busy = state.result ? undefined : interrupted;
}

function* perform(stage: Stage, seat: SeatId, action: Action): Rule {
  if (isCorrection(action)) return yield* applyCorrection(stage, action);
  const team = sideOfSeat(seat) === 'blue' ? 'blue' : 'red';
  switch (action.type) {
    case 'enlist':
    case 'approve':
    case 'deploy':
    case 'redeploy':
      return yield* prepare(stage, team, action);
    case 'surrender': {
      finish(stage, { winner: team === 'red' ? 'blue' : 'red', reason: 'surrender' });
      return;
    }
    case 'endPhase':
      return yield* endPhase(stage);
    default:
      return yield* carryOut(stage, action);
  }
}

// The tools with which the GK, or both teams together, overrule the machine.
import type { Text } from '../../../engine/text';
import { describeCorrection } from '../i18n/corrections';
import { reasons } from '../i18n/reasons';
import type { ActionOf, Changes, Correction } from './actions';
import { isOccupied, refuseAim } from './aiming';
import { isFloor, isOnBoard } from './board';
import { arrive, takeEffect } from './casting';
import { momentAfter, nextTurnOf, withoutTruce } from './clock';
import { homeCells } from './deployment';
import { setWall } from './effects';
import { ownerOf } from './influence';
import { end } from './lasting';
import { abilityFault } from './legality';
import { finish } from './phases';
import { settle } from './settle';
import type { Stage } from './stage';
import {
  hasBegun,
  isActive,
  MAX_UNITS,
  openAbility,
  type State,
  TEAMS,
  type Unit,
  unitOf,
} from './state';
import type { Rule } from './types';
import { addUnit } from './units';

const BEFORE_BATTLE = ['rate', 'rewrite', 'wall', 'add', 'house', 'end'];

function refuseChanges(state: State, unit: Unit, changes: Changes): Text | undefined {
  const place = changes.place ?? unit.place;
  if (place !== 'map' && place !== 'away') return undefined;
  return isFloor(state.board, changes.cell ?? unit.cell) ? undefined : reasons.wall;
}

function refuseWall(state: State, { cell, stands }: ActionOf<'wall'>): Text | undefined {
  if (!isOnBoard(state.board, cell)) return reasons.outOfRange;
  if (!stands) return undefined;
  return isOccupied(state, cell) ? reasons.occupied : refuseBlocking(state, cell);
}

/** Before the battle the home columns stay clear, since a sealed deployment may use any cell. */
const refuseBlocking = (state: State, cell: number): Text | undefined =>
  !hasBegun(state) && TEAMS.some((team) => homeCells(state, team).includes(cell))
    ? reasons.homeStaysClear
    : undefined;

function refuseAddition(state: State, { side, recruit, cell }: ActionOf<'add'>): Text | undefined {
  const ability = openAbility(recruit);
  if (side === 'neutral' && !state.keeper) return reasons.neutralNeedsGk;
  if (side !== 'neutral' && !hasBegun(state)) return reasons.notBegun;
  if (state.units.length >= MAX_UNITS) return reasons.crowded;
  if (!isFloor(state.board, cell)) return reasons.wall;
  return refuseBlocking(state, cell) ?? (ability && abilityFault(ability));
}

export function refuseCorrection(state: State, action: Correction): Text | undefined {
  if (!hasBegun(state) && !BEFORE_BATTLE.includes(action.type)) return reasons.notBegun;
  switch (action.type) {
    case 'correct':
      return refuseChanges(state, unitOf(state, action.who), action.changes);
    case 'rate':
      return openAbility(unitOf(state, action.who)) ? undefined : reasons.noOpenAbility;
    case 'rewrite':
      return abilityFault(action.ability);
    case 'impose': {
      const { ability } = action;
      if (ability.type === 'special') return reasons.specialByHand;
      const cast = { user: unitOf(state, action.who), ability, aim: action };
      return abilityFault(ability) ?? refuseAim(withoutTruce(state), cast);
    }
    case 'lift':
    case 'retime':
      return state.lasting.some(({ id }) => id === action.lasting) ? undefined : reasons.ended;
    case 'wall':
      return refuseWall(state, action);
    case 'add':
      return refuseAddition(state, action);
    case 'house':
      return action.turns < state.turn ? reasons.turnPassed : undefined;
    default:
      return undefined;
  }
}

export function* applyCorrection(stage: Stage, action: Correction): Rule {
  const { state } = stage;
  stage.provokes = false;
  stage.emit({ type: 'correction', what: describeCorrection(state, action) });
  switch (action.type) {
    case 'correct':
      correct(state, unitOf(state, action.who), action.changes);
      break;
    case 'rate': {
      const ability = openAbility(unitOf(state, action.who));
      if (ability) Object.assign(ability, { rate: action.rate, finalRate: action.final });
      break;
    }
    case 'rewrite': {
      const ability = structuredClone(action.ability);
      Object.assign(unitOf(state, action.who), { ability, unvetted: false, armed: undefined });
      break;
    }
    case 'impose':
      yield* takeEffect(stage, {
        user: unitOf(state, action.who),
        ability: action.ability,
        aim: action,
      });
      break;
    case 'lift':
    case 'retime':
      for (const lasting of state.lasting.filter(({ id }) => id === action.lasting)) {
        if (action.type === 'lift') end(stage, lasting, 'ruling');
        else lasting.until = momentAfter(state, ownerOf(lasting), action.turns);
      }
      break;
    case 'wall':
      setWall(stage, action.cell, action.stands);
      break;
    case 'add': {
      const { side, recruit, cell } = action;
      const unit = addUnit(state, recruit, { side, cell, role: 'starter', place: 'map' });
      if (hasBegun(state)) yield* arrive(stage, unit);
      break;
    }
    case 'score':
      state.teams[action.team].dp = action.dp;
      break;
    case 'house':
      Object.assign(state, { house: { ...action.house }, turns: action.turns });
      break;
    case 'end':
      finish(stage, { winner: action.winner, reason: 'called' });
  }
  // A death that was ruled sets no counter off. `rate` and `end` may interrupt an unsettled action.
  if (action.type !== 'rate' && action.type !== 'end') yield* settle(stage);
  stage.provokes = true;
}

function correct(state: State, unit: Unit, changes: Changes): void {
  const { stats = {}, cell = unit.cell, acted = unit.acted, place, resting, armed } = changes;
  for (const [stat, value] of Object.entries(stats)) {
    if (typeof value === 'number') Object.assign(unit.stats, { [stat]: value });
  }
  Object.assign(unit, { cell, acted });
  if (place) Object.assign(unit, { place, returns: undefined });
  if (unit.stats.stamina > 0) unit.dead = false;
  else if (!isActive(unit)) unit.dead = true;
  if (armed === false) unit.armed = undefined;
  if (resting !== undefined) unit.restsThrough = resting ? nextTurnOf(state, unit.side) : undefined;
}

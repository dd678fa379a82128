import { itemAt } from '../../../engine/lists';
import type { Text } from '../../../engine/text';
import { reasons } from '../i18n/reasons';
import { type Ability, has, works } from './ability';
import type { Aim } from './actions';
import { type Cell, cellsOf, isFloor, isOnBoard, isWall, reaches, spans } from './board';
import { isTruce } from './clock';
import { affects, covers, isBarred, isSheltered, ownerOf } from './influence';
import type { Stage } from './stage';
import {
  type Field,
  fieldsOf,
  isActive,
  isInPlay,
  MAX_UNITS,
  type Side,
  type State,
  type Unit,
} from './state';
import type { Rule } from './types';

/** One use of an ability. */
export interface Cast {
  user: Unit;
  ability: Ability;
  aim: Aim;
}

/** A range goes into a wall only to break it. */
function isInRange({ board }: State, { user, ability }: Cast, cell: Cell): boolean {
  return has(ability, 'breakWall')
    ? isOnBoard(board, cell) && spans(board, ability.range, user.cell, cell)
    : reaches(board, ability.range, user.cell, cell);
}

export const rangeOf = (state: State, user: Unit, ability: Ability): Cell[] =>
  cellsOf(state.board).filter((cell) => isInRange(state, { user, ability, aim: {} }, cell));

export const aimedCells = (state: State, { user, ability, aim }: Cast): Cell[] =>
  rangeOf(state, user, ability).filter((cell) => ability.targets === 'all' || cell === aim.cell);

export function targetsOf(state: State, cast: Cast): Unit[] {
  const { user, ability, aim } = cast;
  if (ability.type === 'summon' || works(ability, 'ground')) return [];
  const isAimedAt = (unit: Unit): boolean => {
    if (ability.targets === 'self') return unit.id === user.id;
    if (ability.targets === 'one' && unit.id !== aim.target) return false;
    if (ability.targets === 'cell' && unit.cell !== aim.cell) return false;
    return affects(ability, user.side, unit.side) && isInRange(state, cast, unit.cell);
  };
  return state.units.filter(
    (unit) => isActive(unit) && isAimedAt(unit) && !isSheltered(state, unit),
  );
}

export function aimedFields(state: State, cast: Cast): Field[] {
  const cells = aimedCells(state, cast);
  return fieldsOf(state).filter(
    (field) =>
      affects(cast.ability, cast.user.side, ownerOf(field)) &&
      cells.some((cell) => covers(state, field, cell)),
  );
}

/** Someone who has withdrawn for a time keeps their cell free of walls too. */
export function refuseEntry(state: State, side: Side, cell: Cell): Text | undefined {
  if (!isFloor(state.board, cell)) return reasons.wall;
  return isBarred(state, side, cell) ? reasons.barricade : undefined;
}

export const isOccupied = (state: State, cell: Cell): boolean =>
  state.units.some((unit) => unit.cell === cell && isInPlay(unit));

const benchOf = (state: State, { side }: Pick<Unit, 'side'>): Unit[] =>
  state.units.filter((unit) => unit.side === side && unit.place === 'bench');

function refuseSummons(state: State, { user, ability, aim }: Cast, cell: Cell): Text | undefined {
  if (ability.guest && state.units.length >= MAX_UNITS) return reasons.crowded;
  if (!ability.guest) {
    const reserver = benchOf(state, user).find(({ id }) => id === aim.target);
    if (!reserver) return reasons.noReserver;
    if (reserver.dead) return reasons.dead(reserver.name);
  }
  return refuseEntry(state, user.side, cell);
}

function refuseGround(state: State, cast: Cast): Text | undefined {
  const { ability } = cast;
  const cells = aimedCells(state, cast);
  if (has(ability, 'makeWall')) {
    return cells.some((cell) => isOccupied(state, cell)) ? reasons.occupied : undefined;
  }
  const breaks = has(ability, 'breakWall') && cells.some((cell) => isWall(state.board, cell));
  const dispels = has(ability, 'dispelField') && aimedFields(state, cast).length > 0;
  return breaks || dispels ? undefined : reasons.nothingThere;
}

export function refuseAim(state: State, cast: Cast): Text | undefined {
  const { user, ability, aim } = cast;
  if (ability.targets === 'cell') {
    if (aim.cell === undefined || !isInRange(state, cast, aim.cell)) return reasons.outOfRange;
    if (ability.type === 'summon') return refuseSummons(state, cast, aim.cell);
  }
  if (works(ability, 'ground')) return refuseGround(state, cast);

  const targets = targetsOf(state, cast);
  const isField = ability.type === 'field';
  const mayMiss = isField || (ability.type === 'special' && ability.targets !== 'one');
  if (targets.length === 0 && !mayMiss) return reasons.nobodyAimedAt;
  const isHostile = targets.some(({ side }) => side !== user.side);
  const isExempt = ability.spiritAttack && !isField;
  return isHostile && !isExempt && isTruce(state, user.side) ? reasons.truce : undefined;
}

function candidates(state: State, user: Unit, ability: Ability): Aim[] {
  if (ability.targets === 'one')
    return state.units.filter(isActive).map(({ id }) => ({ target: id }));
  if (ability.targets !== 'cell') return [{}];
  const cells = rangeOf(state, user, ability);
  if (ability.type !== 'summon' || ability.guest) return cells.map((cell) => ({ cell }));
  return benchOf(state, user).flatMap(({ id }) => cells.map((cell) => ({ target: id, cell })));
}

export const aimsOf = (state: State, user: Unit, ability: Ability): Aim[] =>
  candidates(state, user, ability).filter((aim) => !refuseAim(state, { user, ability, aim }));

export function* chooseAim(stage: Stage, user: Unit, aims: Aim[]): Rule<Aim | undefined> {
  if (aims.length <= 1) return aims[0];
  const prompt = { type: 'aim', who: user.id, aims } as const;
  return itemAt(aims, yield* stage.choose(stage.seatFor(user.side), prompt, aims.length));
}

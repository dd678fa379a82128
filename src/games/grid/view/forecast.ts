// What a move would come to, in words, before it is committed.
import { leastBy } from '../../../engine/lists';
import { en, ja, joinNames, type Text } from '../../../engine/text';
import { effectsText } from '../i18n/ability-text';
import { reasons } from '../i18n/reasons';
import { works } from '../rules/ability';
import { MAX_STEPS } from '../rules/actions';
import { refuseEntry } from '../rules/aiming';
import { type Cell, cellName, distance, neighbours } from '../rules/board';
import { isTruce } from '../rules/clock';
import { sentriesOf } from '../rules/counters';
import { attackOdds, fieldsAt, ownerOf, supposing } from '../rules/influence';
import { enemiesAt, pathsOf, refusePath } from '../rules/movement';
import type { Field, State, Unit } from '../rules/state';
import type { Plan } from './map/control';

/** The position at the end of a planned move, and the piece in it. */
export const arrival = (state: State, { unit, path }: Plan): [State, Unit] =>
  supposing(state, unit, path.at(-1) ?? unit.cell);

/** The chance to hit the likeliest enemy in a cell, if one may be attacked there. */
export function bestChanceAt(state: State, unit: Unit, cell: Cell): number | undefined {
  const enemies = isTruce(state, unit.side) ? [] : enemiesAt(state, unit.side, cell);
  const chances = enemies.map((enemy) => attackOdds(...supposing(state, unit, cell), enemy).chance);
  return chances.length > 0 ? Math.max(...chances) : undefined;
}

export interface Crossing {
  cell: Cell;
  text: Text;
  hostile: boolean;
}

function fieldCrossing(unit: Unit, field: Field, cell: Cell): Crossing {
  const { ability } = field;
  const isSpent = field.hit.includes(unit.id) && !works(ability, 'steady');
  const what = isSpent
    ? { en: 'has already hit in this phase', ja: 'このフェイズは適用済み' }
    : effectsText(ability.effects);
  return {
    cell,
    hostile: !isSpent && ownerOf(field) !== unit.side,
    text: {
      en: `${cellName(cell)} ${en(ability.name)}: ${what.en}`,
      ja: `${cellName(cell)}「${ja(ability.name)}」${what.ja}`,
    },
  };
}

/** The fields that a path enters and the counters that it sets off, in order. */
export function crossingsOf(state: State, unit: Unit, path: Cell[]): Crossing[] {
  return path.flatMap((cell, index) => {
    const from = path[index - 1] ?? unit.cell;
    const before = fieldsAt(state, unit.side, from);
    const fields = fieldsAt(state, unit.side, cell).filter((field) => !before.includes(field));
    const names = sentriesOf(state, unit, cell, from).map(({ name }) => name);
    const text = {
      en: `${cellName(cell)} counter: ${joinNames(names).en}`,
      ja: `${cellName(cell)} ${joinNames(names).ja}のカウンター`,
    };
    return [
      ...fields.map((field) => fieldCrossing(unit, field, cell)),
      ...(names.length > 0 ? [{ cell, text, hostile: true }] : []),
    ];
  });
}

/** The ways to a cell, the safest and then the shortest first. */
export function routesTo(state: State, unit: Unit, cell: Cell): Cell[][] {
  const cost = (path: Cell[]): number =>
    crossingsOf(state, unit, path).filter(({ hostile }) => hostile).length * 10 + path.length;
  return pathsOf(state, unit)
    .filter((path) => (path.at(-1) ?? unit.cell) === cell)
    .sort((a, b) => cost(a) - cost(b));
}

/** Why no route leads to a cell: what stops the most direct one. */
export function whyUnreachable(state: State, unit: Unit, cell: Cell): Text {
  if (distance(unit.cell, cell) > MAX_STEPS)
    return refuseEntry(state, unit.side, cell) ?? reasons.tooFar;
  const via = leastBy(
    neighbours(unit.cell).filter((step) => distance(step, cell) === 1),
    (step) => -enemiesAt(state, unit.side, step).length,
  );
  return refusePath(state, unit, via === undefined ? [cell] : [via, cell]) ?? reasons.tooFar;
}

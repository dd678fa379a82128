// What bears on a character now. All of it is derived, so nothing can linger, lapse or double.
import { sum } from '../../../engine/lists';
import { type Ability, type Effect, type EffectKind, has, type Stat } from './ability';
import { type Cell, reaches } from './board';
import {
  type Field,
  fieldsOf,
  isActive,
  type Lasting,
  type Side,
  type State,
  type Unit,
} from './state';

const SPIRIT_CHANCES = [100, 50, 25];

const percent = (value: number): number => Math.max(0, Math.min(100, value));

export const affects = (ability: Ability, user: Side, other: Side): boolean =>
  ability.affects === 'both' || (ability.affects === 'allies') === (user === other);

export const ownerOf = (lasting: Lasting): Side => lasting.until.side;

export const covers = (state: State, field: Field, cell: Cell): boolean =>
  reaches(state.board, field.ability.range, field.origin, cell);

/** The fields that would work on a character of this side in this cell. */
export function fieldsAt(state: State, side: Side, cell: Cell): Field[] {
  const fields = fieldsOf(state).filter(
    (field) => affects(field.ability, ownerOf(field), side) && covers(state, field, cell),
  );
  const nullifying = fields.filter(({ ability }) => has(ability, 'nullify'));
  return nullifying.length > 0 ? nullifying : fields;
}

export const fieldsOn = (state: State, unit: Unit): Field[] =>
  isActive(unit) ? fieldsAt(state, unit.side, unit.cell) : [];

export const borneBy = (state: State, unit: Unit, type: 'attached' | 'summon'): Lasting[] =>
  state.lasting.filter((lasting) => lasting.type === type && lasting.target === unit.id);

const effectsOn = (state: State, unit: Unit): Effect[] =>
  [...borneBy(state, unit, 'attached'), ...fieldsOn(state, unit)].flatMap(
    ({ ability }) => ability.effects,
  );

export const isUnder = (state: State, unit: Unit, kind: EffectKind): boolean =>
  effectsOn(state, unit).some((effect) => effect.kind === kind);

/** No ability reaches a character inside a nullifying field. */
export const isSheltered = (state: State, unit: Unit): boolean =>
  fieldsOn(state, unit).some(({ ability }) => has(ability, 'nullify'));

export const isBarred = (state: State, side: Side, cell: Cell): boolean =>
  fieldsAt(state, side, cell).some(({ ability }) => has(ability, 'barricade'));

export function statOf(state: State, unit: Unit, stat: Stat): number {
  const changes = effectsOn(state, unit).map((effect) =>
    effect.kind === 'stat' && effect.stat === stat ? effect.amount : 0,
  );
  return Math.max(0, unit.stats[stat] + sum(changes));
}

export const rateWith = ({ rate, finalRate }: Ability, fs: number): number =>
  finalRate ? rate : Math.floor((rate * (10 + fs)) / 10);

export function activationRate(state: State, unit: Unit, ability: Ability): number {
  const changes = effectsOn(state, unit).map((effect) =>
    effect.kind === 'rate' ? effect.amount : 0,
  );
  return percent(rateWith(ability, statOf(state, unit, 'fs')) + sum(changes));
}

export const spiritChance = (state: State, unit: Unit): number =>
  SPIRIT_CHANCES[statOf(state, unit, 'spirit')] ?? 0;

export function attackOdds(
  state: State,
  attacker: Unit,
  target: Unit,
): { chance: number; damage: number } {
  const edge = statOf(state, attacker, 'attack') - statOf(state, target, 'defence');
  return { chance: percent(edge * 5 + 50), damage: Math.max(state.house.leastDamage, edge) };
}

/** The position as it would be with one character elsewhere, to look before committing. */
export function supposing(state: State, unit: Unit, cell: Cell): [State, Unit] {
  const moved = { ...unit, cell };
  return [{ ...state, units: state.units.with(unit.id, moved) }, moved];
}

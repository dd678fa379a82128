// What each one-shot effect does to a character or to the ground.
import { type Effect, FOREVER, has, NATURES, type Stat, works } from './ability';
import { aimedCells, aimedFields, type Cast } from './aiming';
import { type Cell, isWall } from './board';
import { momentAfter } from './clock';
import { borneBy, spiritChance } from './influence';
import { end, sourceOf } from './lasting';
import { shove } from './movement';
import type { Stage } from './stage';
import { isActive, type Lasting, type Unit, unitOf } from './state';
import { type Occasion, type Rule, subject } from './types';

export function wound(stage: Stage, unit: Unit, stat: Stat, amount: number, by: Unit): void {
  unit.stats[stat] = Math.max(0, unit.stats[stat] - amount);
  if (stat === 'stamina') stage.blame.set(unit, by);
  stage.emit({ type: 'loss', ...subject(unit), stat, amount, left: unit.stats[stat] });
}

function heal(stage: Stage, unit: Unit, stat: Stat, most: number): void {
  const amount = Math.max(0, Math.min(most, unit.full[stat] - unit.stats[stat]));
  unit.stats[stat] += amount;
  stage.emit({ type: 'gain', ...subject(unit), stat, amount, left: unit.stats[stat] });
}

function withdraw(stage: Stage, unit: Unit, turns: number, by: Unit): void {
  unit.place = turns === FOREVER ? 'gone' : 'away';
  unit.returns = turns === FOREVER ? undefined : momentAfter(stage.state, by.side, turns);
  stage.emit({ type: 'withdraw', ...subject(unit), until: unit.returns });
}

function* strikeOne(stage: Stage, effect: Effect, unit: Unit, by: Unit, origin: Cell): Rule {
  // Only healing still reaches someone whom an earlier effect has struck down.
  if (!isActive(unit) || (unit.stats.stamina === 0 && effect.kind !== 'heal')) return;
  switch (effect.kind) {
    case 'damage': {
      wound(stage, unit, effect.stat, effect.amount, by);
      return;
    }
    case 'heal': {
      heal(stage, unit, effect.stat, effect.amount);
      return;
    }
    case 'death':
      unit.stats.stamina = 0;
      stage.blame.set(unit, by);
      {
        stage.emit({ type: 'slain', ...subject(unit) });
        return;
      }
    case 'push':
    case 'pull':
      return yield* shove(stage, unit, { ...effect, origin, side: by.side });
    case 'withdraw': {
      withdraw(stage, unit, effect.turns, by);
      return;
    }
    case 'dispelAttached':
    case 'dispelSummon': {
      const type = effect.kind === 'dispelSummon' ? 'summon' : 'attached';
      for (const lasting of borneBy(stage.state, unit, type)) end(stage, lasting, 'dispelled');
      return;
    }
    default:
      return;
  }
}

/** Effects go in their written order, each to all targets. */
export function* strike(
  stage: Stage,
  effects: Effect[],
  targets: Unit[],
  by: Unit,
  origin: Cell = by.cell,
): Rule {
  for (const effect of effects) {
    for (const unit of targets) yield* strikeOne(stage, effect, unit, by, origin);
  }
}

/** Those among the targets on whom an ability works: all, unless it is a spirit attack. */
export function* overcome(
  stage: Stage,
  { user, ability }: Omit<Cast, 'aim'>,
  targets: Unit[],
): Rule<Unit[]> {
  if (!ability.spiritAttack) return targets;
  const yielding: Unit[] = [];
  for (const unit of targets) {
    if (yield* stage.roll('spirit', spiritChance(stage.state, unit), unit, user))
      yielding.push(unit);
  }
  return yielding;
}

/** One application of an attached effect or a field. Its steady effects are derived, not applied. */
export function* applyLasting(
  stage: Stage,
  lasting: Lasting,
  units: Unit[],
  occasion: Occasion,
): Rule {
  const { state } = stage;
  const { ability } = lasting;
  const [user, source] = [unitOf(state, lasting.caster), sourceOf(state, lasting)];
  const isField = lasting.type === 'field';
  const spared = isField ? units.filter(({ id }) => lasting.hit.includes(id)) : [];
  const steady = ability.effects.filter(({ kind }) => NATURES[kind].works === 'steady');
  for (const unit of units) {
    const effects = spared.includes(unit) ? steady : ability.effects;
    const about = { ...subject(unit), source };
    if (effects.length > 0) stage.emit({ type: 'applied', ...about, occasion, effects });
    if (spared.includes(unit)) stage.emit({ type: 'spared', ...about });
  }
  if (!works(ability, 'once')) return;
  if (!isField) return yield* strike(stage, ability.effects, units, user);

  const fresh = units.filter((unit) => !spared.includes(unit));
  lasting.hit.push(...fresh.map(({ id }) => id));
  const struck = yield* overcome(stage, { user, ability }, fresh);
  yield* strike(stage, ability.effects, struck, user, lasting.origin);
}

export function setWall(stage: Stage, cell: Cell, stands: boolean): void {
  const { board } = stage.state;
  if (isWall(board, cell) === stands) return;
  board.walls = stands ? [...board.walls, cell] : board.walls.filter((wall) => wall !== cell);
  stage.emit({ type: 'wall', cell, stands });
}

export function workGround(stage: Stage, cast: Cast): void {
  const { state } = stage;
  const cells = aimedCells(state, cast);
  if (has(cast.ability, 'dispelField')) {
    for (const field of aimedFields(state, cast)) end(stage, field, 'dispelled');
  }
  for (const { kind } of cast.ability.effects) {
    if (kind !== 'makeWall' && kind !== 'breakWall') continue;
    for (const cell of cells) setWall(stage, cell, kind === 'makeWall');
  }
}

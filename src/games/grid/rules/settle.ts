import { die } from './death';
import { applyLasting } from './effects';
import { fieldsOn } from './influence';
import { end, endingOf, sourceOf } from './lasting';
import type { Stage } from './stage';
import { type Field, fieldsOf, isActive, isInPlay, type State, type Unit, unitOf } from './state';
import { type Rule, subject } from './types';

export const unitsUnder = (state: State, field: Field): Unit[] =>
  state.units.filter((unit) => fieldsOn(state, unit).includes(field));

/**
 * Follows a change through: deaths, then endings, then entries into fields, until none is left.
 * It stops, because a character dies once, an effect ends once, and a field hits once a phase.
 */
export function* settle(stage: Stage): Rule {
  for (;;) {
    const fallen = stage.state.units.find(
      (unit) => unit.stats.stamina === 0 && isInPlay(unit) && !unit.falling,
    );
    if (fallen) yield* die(stage, fallen);
    else if (!endOne(stage) && !(yield* admitToOneField(stage))) return;
  }
}

function endOne(stage: Stage): boolean {
  return stage.state.lasting.some((lasting) => {
    const why = endingOf(stage.state, lasting);
    if (why) end(stage, lasting, why);
    return why !== undefined;
  });
}

/** Walking in, arriving and being unmasked all count as an entry. */
function* admitToOneField(stage: Stage): Rule<boolean> {
  const { state } = stage;
  const fields = fieldsOf(state);
  if (fields.length === 0) return false;
  const bearing = state.units.map((unit) => fieldsOn(state, unit));
  for (const field of fields) {
    const before = field.inside.map((id) => unitOf(state, id));
    const now = state.units.filter(({ id }) => bearing[id]?.includes(field));
    field.inside = now.map(({ id }) => id);
    for (const unit of before.filter((one) => isActive(one) && !now.includes(one))) {
      stage.emit({ type: 'outside', ...subject(unit), source: sourceOf(state, field) });
    }
    const newcomers = now.filter((unit) => !before.includes(unit));
    if (newcomers.length > 0) {
      yield* applyLasting(stage, field, newcomers, 'entry');
      return true;
    }
  }
  return false;
}

import { type Ability, type Counter, works } from './ability';
import type { Aim } from './actions';
import { aimsOf, chooseAim } from './aiming';
import { type Cell, reaches } from './board';
import { momentAfter, withinBattle } from './clock';
import { isUnder } from './influence';
import type { Stage, Triggered } from './stage';
import { isActive, openAbility, type State, type Unit } from './state';
import { type Rule, subject } from './types';

const armedCounter = (unit: Unit): Counter | undefined => unit.armed && openAbility(unit)?.counter;

const inOrderArmed = (a: Unit, b: Unit): number => (a.armed?.order ?? 0) - (b.armed?.order ?? 0);

export function arm(stage: Stage, unit: Unit, { name }: Ability, { turns }: Counter): void {
  const { state } = stage;
  const until = momentAfter(state, unit.side, turns);
  unit.armed = { order: state.serial++, until };
  stage.emit({ type: 'armed', ...subject(unit), ability: name, until: withinBattle(state, until) });
}

export const isPrimed = (state: State, unit: Unit, trigger: Counter['trigger']): boolean =>
  armedCounter(unit)?.trigger === trigger && !isUnder(state, unit, 'nullify');

/** Sets counters off: some fire now and the rest wait. Returns whether any has fired. */
export function* provoke(
  stage: Stage,
  trigger: Counter['trigger'],
  holders: Unit[],
  culprit: Unit | undefined,
): Rule<boolean> {
  if (!stage.provokes) return false;
  let fired = false;
  for (const holder of holders.toSorted(inOrderArmed)) {
    if (!isActive(holder) || !isPrimed(stage.state, holder, trigger)) continue;
    if (armedCounter(holder)?.timing !== 'before') stage.triggered.push({ holder, culprit });
    else if (yield* fire(stage, { holder, culprit })) fired = true;
  }
  return fired;
}

/** The enemies whose counters a step into a cell, or an arrival there, would set off. */
export const sentriesOf = (state: State, mover: Unit, to: Cell, from?: Cell): Unit[] =>
  state.units.filter((holder) => {
    const ability = holder.armed && openAbility(holder);
    if (!ability || holder.side === mover.side || !isActive(holder)) return false;
    const watches = (cell: Cell): boolean => reaches(state.board, ability.range, holder.cell, cell);
    return (
      isPrimed(state, holder, 'entered') && watches(to) && (from === undefined || !watches(from))
    );
  });

export function* provokeOnEntry(stage: Stage, mover: Unit, from?: Cell): Rule {
  yield* provoke(stage, 'entered', sentriesOf(stage.state, mover, mover.cell, from), mover);
}

export function* fireAtDeath(stage: Stage, victim: Unit): Rule {
  const counter = armedCounter(victim);
  const triggered = stage.triggered.find(({ holder }) => holder === victim);
  if (triggered && counter?.trigger === 'death' && counter.timing === 'with') {
    yield* fire(stage, triggered);
  }
}

/** At the end of an action. Those that fire "with" it do so even if it has killed their holder. */
export function* fireWaiting(stage: Stage): Rule {
  const waiting = stage.triggered.splice(0).sort((a, b) => inOrderArmed(a.holder, b.holder));
  for (const timing of ['with', 'after']) {
    for (const triggered of waiting) {
      const counter = armedCounter(triggered.holder);
      if (counter?.timing !== timing) continue;
      const needsLife = timing === 'after' && counter.trigger !== 'death';
      if (!needsLife || isActive(triggered.holder)) yield* fire(stage, triggered);
    }
  }
}

/** A counter that picks a victim picks whoever set it off. */
function aimsFor(state: State, { holder, culprit }: Triggered, ability: Ability): Aim[] {
  const aims = aimsOf(state, holder, ability);
  const picksVictim =
    (ability.targets === 'one' || ability.targets === 'cell') &&
    ability.affects !== 'allies' &&
    !works(ability, 'summon') &&
    !works(ability, 'ground');
  if (!picksVictim || !culprit) return aims;
  return aims.filter(({ target, cell }) => target === culprit.id || cell === culprit.cell);
}

/** A counter fires once. With nothing to aim at, it stays armed. */
function* fire(stage: Stage, triggered: Triggered): Rule<boolean> {
  const { holder: user } = triggered;
  const ability = openAbility(user);
  if (!ability?.counter || !user.armed) return false;
  const aim = yield* chooseAim(stage, user, aimsFor(stage.state, triggered, ability));
  if (!aim) return false;
  user.armed = undefined;
  stage.emit({
    type: 'counter',
    ...subject(user),
    ability: ability.name,
    counter: ability.counter,
  });
  const { provokes } = stage;
  stage.provokes = false;
  yield* stage.procedures.release(stage, { user, ability, aim });
  stage.provokes = provokes;
  return true;
}

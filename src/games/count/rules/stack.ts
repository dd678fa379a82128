import { type Combatant, isFighting, type State } from './state';

/** Higher values act first; of those tied, whoever got there last. */
export const byTurn = (a: Combatant, b: Combatant): number =>
  b.value - a.value || b.arrival - a.arrival;

/** Whoever acts next this round, even if the count has yet to reach them. */
export function nextUp(state: State): Combatant | undefined {
  let first: Combatant | undefined;
  for (const combatant of state.combatants) {
    if (combatant.value <= 0 || !isFighting(combatant)) continue;
    if (!first || byTurn(combatant, first) < 0) first = combatant;
  }
  return first;
}

export function actorOf(state: State): Combatant | undefined {
  const next = state.result ? undefined : nextUp(state);
  return next?.value === state.count ? next : undefined;
}

/** Puts a combatant on top of the stack at a value. One above the count becomes the count. */
export function setValue(state: State, combatant: Combatant, value: number): void {
  combatant.value = Math.min(value, state.count);
  combatant.arrival = state.combatants.reduce((top, other) => Math.max(top, other.arrival), 0) + 1;
}

/** Where a combatant would start the next round: its base, as statuses change it, less its debt. */
export function startingValue(combatant: Combatant, endedAt: number): number {
  const base = combatant.statuses.reduce(
    (value, status) => value + (status.speed ?? 0),
    combatant.actionValue,
  );
  return Math.max(1, base) + Math.min(0, endedAt);
}

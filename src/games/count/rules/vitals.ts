import { itemAt } from '../../../engine/lists';
import { en, type Name } from '../../../engine/text';
import type { Status } from './cards';
import { setValue } from './stack';
import { type Combatant, isFighting, isIncapacitated, MAX_STATUSES } from './state';
import { type DamageDetail, type Stage, subject } from './types';

/** Sets HP, and with it the incapacitated tag. */
export function setHp(combatant: Combatant, hp: number): void {
  const wasDown = isIncapacitated(combatant);
  combatant.hp = hp;
  if (wasDown === isIncapacitated(combatant)) return;
  // What is left of its value is lost, so once revived it acts from the next round.
  combatant.value = Math.min(combatant.value, 0);
}

/** Emits an event if the incapacitated tag differs from `wasIncapacitated`. */
export function emitIncapacitation(
  stage: Stage,
  combatant: Combatant,
  wasIncapacitated: boolean,
): void {
  if (wasIncapacitated === isIncapacitated(combatant)) return;
  const eventSubject = subject(stage.state, combatant);
  stage.emit(
    wasIncapacitated
      ? { type: 'revived', ...eventSubject, value: combatant.value }
      : { type: 'incapacitated', ...eventSubject },
  );
}

function applyHp(stage: Stage, combatant: Combatant, hp: number): void {
  const wasIncapacitated = isIncapacitated(combatant);
  setHp(combatant, hp);
  emitIncapacitation(stage, combatant, wasIncapacitated);
}

export function hurt(
  stage: Stage,
  combatant: Combatant,
  amount: number,
  detail: DamageDetail,
): void {
  const hp = Math.max(0, combatant.hp - amount);
  stage.emit({ type: 'damage', ...subject(stage.state, combatant), amount, hp, ...detail });
  applyHp(stage, combatant, hp);
}

export function heal(stage: Stage, combatant: Combatant, most: number, source?: Name): void {
  const hp = Math.min(combatant.maxHp, combatant.hp + most);
  const amount = hp - combatant.hp;
  stage.emit({ type: 'heal', ...subject(stage.state, combatant), amount, hp, source });
  applyHp(stage, combatant, hp);
}

export const findStatus = (combatant: Combatant, name: Name): Status | undefined =>
  combatant.statuses.find((status) => en(status.name) === en(name));

/** A status that is already there is renewed: it never stacks with itself. */
export function giveStatus(stage: Stage, combatant: Combatant, status: Status): void {
  const held = findStatus(combatant, status.name);
  if (!held && combatant.statuses.length >= MAX_STATUSES) {
    removeStatus(stage, combatant, itemAt(combatant.statuses, 0));
  }
  combatant.statuses = [...combatant.statuses.filter((other) => other !== held), { ...status }];
  stage.emit({ type: 'status', ...subject(stage.state, combatant), status: { ...status } });
  if (!held) shiftValue(stage, combatant, status.speed ?? 0);
}

/** A character who is done for the round is unaffected, and no shift makes a debt. */
function shiftValue({ state }: Stage, combatant: Combatant, offset: number): void {
  if (offset !== 0 && combatant.value > 0) {
    setValue(state, combatant, Math.max(0, combatant.value + offset));
  }
}

export function removeStatus(stage: Stage, combatant: Combatant, status: Status): void {
  combatant.statuses = combatant.statuses.filter((other) => other !== status);
  stage.emit({ type: 'statusEnd', ...subject(stage.state, combatant), status: status.name });
  shiftValue(stage, combatant, -(status.speed ?? 0));
}

/** A round's end: each status acts on a bearer who still fights, and then loses a round. */
export function tickStatuses(stage: Stage, combatant: Combatant): void {
  for (const status of combatant.statuses) {
    const change = isFighting(combatant) ? (status.hpPerRound ?? 0) : 0;
    if (change < 0) hurt(stage, combatant, -change, { source: status.name });
    if (change > 0) heal(stage, combatant, change, status.name);
    if (status.rounds !== undefined && --status.rounds === 0) {
      removeStatus(stage, combatant, status);
    }
  }
}

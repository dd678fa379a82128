import { itemAt } from '../../../engine/lists';
import type { Text } from '../../../engine/text';
import { reasons } from '../i18n/reasons';
import type { ActionOf, Changes, Correction } from './actions';
import { getDisplayName } from './names';
import { admit, refuseNewcomer } from './newcomers';
import { finish } from './rounds';
import { type Field, type Grid, sameCell, standApart } from './space';
import { setValue } from './stack';
import { type Combatant, isFighting, isIncapacitated, type State } from './state';
import { type Stage, subject } from './types';
import { emitIncapacitation, findStatus, giveStatus, removeStatus, setHp } from './vitals';

const refuseField = (field: Field): Text | undefined =>
  standApart(field) ? undefined : reasons.placeTaken;

export function refuseCorrection(state: State, action: Correction): Text | undefined {
  const { space, combatants } = state;
  switch (action.type) {
    case 'correct': {
      const before = itemAt(combatants, action.who);
      const { place = before.place, presence = before.presence } = action.changes;
      return refuseField({
        space,
        combatants: combatants.with(action.who, { ...before, place, presence }),
      });
    }
    case 'untag':
      return findStatus(itemAt(combatants, action.who), action.name) ? undefined : reasons.noStatus;
    case 'add':
      return refuseNewcomer(state, action.combatant);
    case 'reshape':
      if (space.kind !== 'grid') return reasons.notGrid;
      return refuseField({ space: action.grid, combatants: reshaped(state, space, action.grid) });
    case 'end':
      return state.result && reasons.over;
    case 'restore':
      return action.hands.every(({ who }) => who < combatants.length) ? undefined : reasons.nobody;
    default:
      return undefined;
  }
}

export function applyCorrection(stage: Stage, action: Correction): void {
  const { state } = stage;
  switch (action.type) {
    case 'correct':
      correct(stage, itemAt(state.combatants, action.who), action.changes);
      break;
    case 'tag':
      stage.emit({ type: 'ruling', about: 'status' });
      giveStatus(stage, itemAt(state.combatants, action.who), action.status);
      break;
    case 'untag': {
      const bearer = itemAt(state.combatants, action.who);
      const status = findStatus(bearer, action.name);
      stage.emit({ type: 'ruling', about: 'status' });
      if (status) removeStatus(stage, bearer, status);
      break;
    }
    case 'equip': {
      const combatant = itemAt(state.combatants, action.who);
      replaceHand(state, action);
      stage.emit({ type: 'equipped', ...subject(state, combatant) });
      break;
    }
    case 'restore': {
      for (const hand of action.hands) replaceHand(state, hand);
      const names = action.hands.map(({ who }) =>
        getDisplayName(state, itemAt(state.combatants, who)),
      );
      stage.emit({ type: 'restored', names });
      break;
    }
    case 'add':
      stage.emit({ type: 'added', ...subject(state, admit(state, action.combatant)) });
      break;
    case 'reshape':
      if (state.space.kind === 'grid') state.combatants = reshaped(state, state.space, action.grid);
      state.space = action.grid;
      stage.emit({ type: 'ruling', about: 'grid' });
      break;
    case 'round':
      state.round = action.round;
      stage.emit({ type: 'roundCorrected', round: action.round });
      break;
    case 'stepping':
      state.stepping = action.on;
      stage.emit({ type: 'ruling', about: action.on ? 'stepping' : 'running' });
      break;
    case 'end':
      finish(stage, { winner: action.winner, reason: 'called' });
      break;
    case 'next':
      Object.assign(state, structuredClone(action.setup), { result: undefined });
      stage.emit({ type: 'encounter', name: state.name });
  }
}

function replaceHand(state: State, { who, hand, tactics }: Omit<ActionOf<'equip'>, 'type'>): void {
  const combatant = itemAt(state.combatants, who);
  combatant.hand = [...hand];
  combatant.tactics = tactics;
}

function correct(stage: Stage, combatant: Combatant, changes: Changes): void {
  const { state } = stage;
  const previousHp = combatant.hp;
  const wasIncapacitated = isIncapacitated(combatant);
  combatant.maxHp = changes.maxHp ?? combatant.maxHp;
  combatant.actionValue = changes.actionValue ?? combatant.actionValue;
  combatant.abilities = changes.abilities ?? combatant.abilities;
  combatant.place = changes.place ?? combatant.place;
  combatant.presence = changes.presence ?? combatant.presence;
  setHp(combatant, Math.min(changes.hp ?? combatant.hp, combatant.maxHp));
  if (changes.value !== undefined && isFighting(combatant))
    setValue(state, combatant, changes.value);
  // One who returns cannot stand above the count.
  combatant.value = Math.min(combatant.value, state.count);

  // HP and the value may have been clamped, so the event takes them from the state.
  const applied = { ...changes };
  if (changes.hp !== undefined || combatant.hp !== previousHp) applied.hp = combatant.hp;
  if (changes.value !== undefined) applied.value = combatant.value;
  stage.emit({
    type: 'corrected',
    ...subject(state, combatant),
    changes: applied,
    space: state.space,
  });
  emitIncapacitation(stage, combatant, wasIncapacitated);
}

/** Everyone at the same column and row of the new grid; off the board where it has no such cell. */
export const reshaped = (state: State, from: Grid, to: Grid): Combatant[] =>
  state.combatants.map((combatant) => ({
    ...combatant,
    place: sameCell(from, combatant.place, to) ?? (combatant.presence === 'present' ? -1 : 0),
  }));

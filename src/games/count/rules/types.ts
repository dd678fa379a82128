import type { Scene } from '../../../engine/ruleset';
import type { Name } from '../../../engine/text';
import type { Action, Changes } from './actions';
import type { Status } from './cards';
import { getDisplayName } from './names';
import type { Place, Space } from './space';
import type { Ability, Combatant, Losses, Result, Setup, State } from './state';

/** A combatant as events name it, so that a line reads the same after an undo removes it. */
export interface Subject {
  who: number;
  name: Name;
}

/** What changed an amount of damage, or caused it. */
export interface DamageDetail {
  threshold?: number;
  absorbed?: number;
  source?: Name;
}

export type Event =
  | { type: 'round' | 'roundCorrected'; round: number }
  | { type: 'count'; count: number }
  | (Subject & { type: 'play'; count: number; card: Name; target?: Name })
  | (Subject & { type: 'pass'; count: number })
  | { type: 'roll'; notation: string; faces: number[]; total: number }
  | (Subject & DamageDetail & { type: 'damage'; amount: number; hp: number })
  | (Subject & { type: 'heal'; amount: number; hp: number; source?: Name })
  | (Subject & { type: 'miss'; total: number; threshold: number })
  | (Subject & { type: 'revived'; value: number })
  | (Subject & { type: 'incapacitated' | 'cannotFlee' | 'added' | 'equipped' })
  | (Subject & { type: 'brought'; replaces?: Name })
  | (Subject & { type: 'status'; status: Status })
  | (Subject & { type: 'statusEnd'; status: Name })
  | (Subject & { type: 'move'; to: Place; space: Space })
  | (Subject & { type: 'debt' | 'sitsOut'; debt: number })
  | (Subject & { type: 'exit'; how: 'fled' | 'surrendered' })
  | (Subject & { type: 'check'; ability: Ability; faces: number[]; total: number; goal: number })
  | (Subject & { type: 'auto'; on: boolean })
  | (Subject & { type: 'corrected'; changes: Changes; space: Space })
  | { type: 'ruling'; about: 'status' | 'grid' | 'stepping' | 'running' }
  | { type: 'restored'; names: Name[] }
  | { type: 'resumed' }
  | { type: 'encounter'; name: Name }
  | { type: 'end'; result: Result; losses: Losses };

export interface Count {
  setup: Setup;
  state: State;
  action: Action;
  event: Event;
  prompt: never;
}

/** The part of a scene that rules without dice need. */
export type Stage = Pick<Scene<Count>, 'state' | 'emit'>;

export const subject = (state: State, combatant: Combatant): Subject => ({
  who: state.combatants.indexOf(combatant),
  name: getDisplayName(state, combatant),
});

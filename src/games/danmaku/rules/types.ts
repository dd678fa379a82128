import type { Scene } from '../../../engine/ruleset';
import type { Name } from '../../../engine/text';
import type { Action } from './actions';
import type { Fault } from './cards';
import type { Halt } from './field';
import type { Setup } from './setup';
import type { Side } from './sides';
import type { Contest, PaperStep, Result, State } from './state';

export interface Subject {
  who: Side;
  name: Name;
}

export type Event =
  | (Subject & { type: 'entered' | 'passed' | 'offered' | 'withdrew' | 'pledged' | 'satOut' })
  | (Subject & { type: 'redealt' | 'brought' })
  | (Subject & { type: 'round'; round: number })
  | { type: 'countdown' | 'checked' | 'unchecked' | 'rematch' }
  | { type: 'step'; step: PaperStep }
  | (Subject & { type: 'played' | 'returned'; card: Name; area: number })
  | (Subject & { type: 'retrieved' | 'covered'; area: number })
  | (Subject & { type: 'halted'; call: Halt })
  | (Subject & { type: 'illegal'; card: Name; beneath: Name; area: number; fault: Fault })
  | (Subject & { type: 'accident'; nth: number; life: number })
  | (Subject & { type: 'resolved'; source?: Name })
  | (Subject & { type: 'lost' | 'gained'; amount: number; life: number })
  | (Subject & { type: 'removed' | 'recalled' | 'floor'; cards: Name[] })
  | (Subject & { type: 'prevented'; what: 'removal' | 'healing'; by: Name })
  | (Subject & { type: 'boost' | 'guard' | 'hand' | 'deck'; amount: number })
  | (Subject & { type: 'corrected'; life: number; accidents: number })
  | { type: 'end'; result: Result; winner?: Name };

export interface Danmaku {
  setup: Setup;
  state: State;
  action: Action;
  event: Event;
  prompt: never;
}

export type Stage = Scene<Danmaku>;

export const subject = (contest: Contest, who: Side): Subject => ({
  who,
  name: contest.players[who].name,
});

import type { Procedure } from '../../../engine/match/question';
import type { Name, Text } from '../../../engine/text';
import type { Action, Aim } from './actions';
import type { Ability, Counter, Stat } from './ability';
import type { Cell } from './board';
import type { Lasting, Moment, Result, Setup, Side, State, Team, Unit } from './state';

/** A character as events name it, so that a line reads the same after an undo removes it. */
export interface Subject {
  who: number;
  name: Name;
}

/** An ability and whose it is. */
export interface Source {
  ability: Name;
  caster: Name;
}

export type Ending =
  | 'time'
  | 'casterDied'
  | 'casterWithdrew'
  | 'casterLeft'
  | 'targetDied'
  | 'targetLeft'
  | 'dispelled'
  | 'ruling';

export type Check = 'hit' | 'activation' | 'success' | 'spirit';
export type Occasion = 'cast' | 'phase' | 'entry';

export type CharacterEvent = Subject &
  (
    | { type: 'move'; to: Cell; forced: boolean; via?: Cell }
    | { type: 'attack'; target: Name }
    | { type: 'use' | 'passive' | 'reveal' | 'sentBack' | 'special' | 'ruled'; ability: Name }
    | { type: 'counter'; ability: Name; counter: Counter }
    | { type: 'armed'; ability: Name; until?: Moment }
    /** `face` is absent where the outcome was certain. */
    | { type: 'roll'; check: Check; chance: number; face?: number; passed: boolean }
    | { type: 'loss' | 'gain' | 'cost'; stat: Stat; amount: number; left: number }
    | { type: 'applied'; source: Source; occasion: Occasion; effects: Ability['effects'] }
    | { type: 'spared' | 'outside'; source: Source }
    | { type: 'foiled'; reason: Text }
    | { type: 'withdraw'; until?: Moment }
    | { type: 'arrive' | 'return'; cell: Cell }
    | { type: 'wait' | 'rests' | 'stuck' | 'disarmed' | 'slain' | 'saved' | 'death' }
    | { type: 'benched' | 'vanished' }
  );

export type Event =
  | CharacterEvent
  | { type: 'enlisted'; team: Team; teamName: Name }
  | { type: 'approved' | 'committed' | 'misdeployed'; team: Team }
  | { type: 'deployed'; team: Team; posts: { name: Name; cell: Cell }[] }
  | { type: 'phase'; turn: number; side: Side }
  | { type: 'begun'; kind: Lasting['type']; source: Source; target?: Name; until?: Moment }
  | { type: 'ended'; kind: Lasting['type']; source: Source; target?: Name; why: Ending }
  | { type: 'wall'; cell: Cell; stands: boolean }
  | { type: 'dp'; team: Team; points: number; total: number }
  | { type: 'grief'; names: Name[] }
  | { type: 'correction'; what: Text }
  | { type: 'end'; result: Result; dp: Record<Team, number> };

export type Prompt =
  /** Where a passive or a counter goes: one option for each aim. */
  | { type: 'aim'; who: number; aims: Aim[] }
  /** A secret ability's rate, at its first use: 0 approves and 1 sends it back. */
  | { type: 'vet'; who: number }
  /** A special effect: the one option goes on, once the corrections are made. */
  | { type: 'ruling'; who: number; ability: Ability; targets: number[]; cell?: Cell };

export interface Grid {
  setup: Setup;
  state: State;
  action: Action;
  event: Event;
  prompt: Prompt;
}

export type Rule<Result = void> = Procedure<Grid, Result>;

export const subject = ({ id, name }: Unit): Subject => ({ who: id, name });

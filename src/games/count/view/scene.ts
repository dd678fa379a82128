import type { Accessor } from 'solid-js';
import { createPops, healthPop, type Pop } from '../../../ui/board/pops';
import { getTokenLetter } from '../rules/names';
import type { Combatant } from '../rules/state';
import type { Event } from '../rules/types';
import type { Turn } from './turn';

const miss = { en: 'Miss', ja: '外れ' };

/** What the track and the field show beyond the state. */
export interface Scene {
  turn: Turn;
  /** Over characters, by their index. */
  pops: Accessor<Pop[]>;
  /** Only those whose names or tokens are alike have one. */
  letterOf: (combatant: Combatant) => string | undefined;
  inspect: (combatant: Combatant) => void;
}

function popFor(event: Event): Pop | undefined {
  if (event.type === 'damage') return healthPop(event.who, -event.amount);
  if (event.type === 'heal') return healthPop(event.who, event.amount);
  return event.type === 'miss' ? { over: event.who, text: miss } : undefined;
}

export function createScene(turn: Turn, inspect: Scene['inspect']): Scene {
  return {
    turn,
    inspect,
    pops: createPops(turn.battle, popFor),
    letterOf: (combatant) => getTokenLetter(turn.battle.state, combatant),
  };
}

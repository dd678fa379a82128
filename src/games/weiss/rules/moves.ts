import type { Action } from './actions';
import { declareAttack } from './attack';
import { shift } from './characters';
import { draw } from './deck-top';
import { interrupts } from './interrupts';
import { mulligan } from './opening';
import { enter, finishPhase, holderOf, skipTo } from './phases';
import { activate, activatedEffect, playCard } from './play-card';
import { characterAt, type Player } from './state';
import type { Rule, Table } from './types';
import { send } from './zones';

/** A move of the player whom the turn waits for. */
export function* takeTurn(table: Table, player: Player, action: Action): Rule {
  const { state } = table;
  const { seat } = player;
  if (holderOf(state)) {
    state.passed.push(seat);
    return;
  }
  if (action.type !== 'mulligan') state.passed = [];
  switch (action.type) {
    case 'mulligan':
      yield* mulligan(table, action.cards);
      break;
    case 'clock':
      yield* send(table, player, [action.card], 'clock', { chosen: true });
      yield* interrupts(table);
      yield* draw(table, player, 2);
      enter(state, 'main');
      break;
    case 'play':
      yield* playCard(table, seat, action.card, action.position);
      break;
    case 'climax':
      if (skipTo(state, 'climax')) yield* playCard(table, seat, action.card);
      break;
    case 'use': {
      const effect = activatedEffect(state, seat, action);
      if (effect) yield* activate(table, effect);
      break;
    }
    case 'swap': {
      const moving = characterAt(player, action.from);
      if (moving) shift(table, moving, action.to);

      break;
    }
    case 'attack':
      if (!skipTo(state, 'attack')) break;
      declareAttack(table, action);
      enter(state, 'trigger');
      break;
    case 'end':
      if (skipTo(state, 'attack')) enter(state, 'encore');
      break;
    default:
      yield* finishPhase(table);
  }
}

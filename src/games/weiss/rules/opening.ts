import { itemAt } from '../../../engine/lists';
import { askDice, dealDeck } from '../../../engine/match/ask';
import type { Handle } from '../../../engine/secrets/deck';
import { terms } from '../i18n/terms';
import type { Card } from './cards';
import { draw } from './deck-top';
import { beginTurn, enter } from './phases';
import { inTurnOrder } from './state';
import type { Rule, Table } from './types';
import { DECK_SIZE, OPENING_HAND, otherSeat, SEATS } from './vocabulary';
import { send } from './zones';

/** Once both lists are sealed: shuffles them, rolls for the first turn and draws the hands. */
export function* deal(table: Table): Rule {
  const { state } = table;
  for (const owner of SEATS) {
    const player = state.players[owner];
    const commitment = { owner, seal: player.seal ?? '', size: DECK_SIZE };
    player.deck = yield* dealDeck<Card>(commitment, otherSeat(owner));
  }
  const roll = itemAt(yield* askDice(table, 'white', [6], terms.firstPlayer), 0);
  state.active = roll % 2 === 1 ? 'white' : 'black';
  table.emit({ type: 'first', seat: state.active });
  for (const player of inTurnOrder(state)) yield* draw(table, player, OPENING_HAND);
  enter(state, 'mulligan');
}

export function* mulligan(table: Table, cards: readonly Handle[]): Rule {
  const { state } = table;
  const player = state.players[state.active];
  table.emit({ type: 'mulligan', seat: player.seat, count: cards.length });
  yield* send(table, player, cards, 'waiting', { chosen: true });
  yield* draw(table, player, cards.length);
  state.passed.push(player.seat);
  if (state.passed.length === SEATS.length) beginTurn(table);
  else state.active = otherSeat(state.active);
}

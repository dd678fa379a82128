import { asks } from '../i18n/asks';
import { turn } from './characters';
import { askWhether, chooseCards } from './choices';
import { interrupts } from './interrupts';
import { matches } from './queries';
import type { Cost } from './script';
import { type Character, characterOf, type Effect, type Player, type Ref, refsTo } from './state';
import { sourceOf, type State, zoneOf } from './state';
import type { Rule, Table } from './types';
import { put, reveal, send, topOf } from './zones';

const restable = (state: State, effect: Effect, cost: Cost): Character[] =>
  state.players[effect.seat].characters.filter(
    ({ pose, card }) => pose === 'stand' && !(cost.restSelf && card === effect.source),
  );

const discardable = (player: Player, effect: Effect): Ref[] =>
  refsTo(player, player.zones.hand).filter(({ card }) => card !== effect.source);

/** As far as everyone can see: a hand may still lack the kind of card that is needed. */
export function canPay(state: State, effect: Effect, cost: Cost): boolean {
  const player = state.players[effect.seat];
  const { zones } = player;
  const source = sourceOf(state, effect);
  const zone = effect.source === undefined ? undefined : zoneOf(player, effect.source);
  return (
    zones.stock.length >= (cost.stock ?? 0) &&
    zones.deck.length >= (cost.clock ?? 0) &&
    discardable(player, effect).length >= (cost.discard ?? 0) &&
    restable(state, effect, cost).length >= (cost.rest ?? 0) &&
    (!cost.restSelf || source?.pose === 'stand') &&
    // An ability that fired on the stage cannot pay with its card once that is back in the hand.
    (!cost.sendSelf || zone === 'stage' || (zone === 'hand' && effect.position === undefined))
  );
}

export function* payStock(table: Table, player: Player, count: number): Rule {
  const cards = topOf(player, 'stock', count);
  if (cards.length === 0) return;
  yield* reveal(table, player, cards);
  for (const card of cards) put(table, player, card, 'waiting');
  table.emit({ type: 'paid', seat: player.seat, count: cards.length });
}

/**
 * Pays a whole cost, or none of it, and says which. Picking too few cards declines, so a player is
 * asked "will you?" only where there is nothing to pick. Interrupts wait until all of it is paid.
 */
export function* payCost(
  table: Table,
  effect: Effect,
  cost: Cost,
  { optional, announce }: { optional: boolean; announce?: () => void },
): Rule<boolean> {
  const { state } = table;
  const { seat, source } = effect;
  const player = state.players[seat];
  const { discard = 0, rest = 0, discardFilter: filter } = cost;
  if (!canPay(state, effect, cost)) return false;
  if (optional && discard + rest === 0 && !(yield* askWhether(seat, { effect, cost })))
    return false;

  const toRest = { from: restable(state, effect, cost), count: rest, ask: asks.restToPay };
  const resting = yield* chooseCards(state, seat, { ...toRest, effect, upTo: true });
  if (resting.length < rest) return false;
  const toDiscard = { from: discardable(player, effect), count: discard, ask: asks.discardToPay };
  const discards = yield* chooseCards(state, seat, { ...toDiscard, filter, effect, upTo: true });
  if (discards.length < discard) return false;
  const cards = discards.map(({ card }) => card);
  yield* reveal(table, player, cards, { chosen: true });
  if (!discards.every((ref) => matches(state, ref, filter))) return false;

  announce?.();
  yield* payStock(table, player, cost.stock ?? 0);
  yield* send(table, player, cards, 'waiting');
  yield* send(table, player, topOf(player, 'deck', cost.clock ?? 0), 'clock');
  for (const card of [...resting.map((ref) => ref.card), ...(cost.restSelf ? [source] : [])]) {
    const character = characterOf(state, seat, card);
    if (character) turn(table, [character], 'rest');
  }
  if (cost.sendSelf && source !== undefined) yield* send(table, player, [source], cost.sendSelf);
  yield* interrupts(table);
  return true;
}

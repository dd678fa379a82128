// Looking at cards and picking among them. Cards that are looked at stay in the deck.
import { range } from '../../../engine/lists';
import { letOwnerSee } from '../../../engine/match/ask';
import { asks } from '../i18n/asks';
import { askOne, chooseCards } from './choices';
import { amountOf, matches } from './queries';
import type { Amount, PickStep, StepOf } from './script';
import { type Effect, foeOf, type Player, refsTo, type State } from './state';
import type { Rule, Table } from './types';
import { isPublic, type Place } from './vocabulary';
import { reveal, send, topOf } from './zones';

/** The most cards that one step can handle: a mill of two whole decks. */
const MAX_COUNT = 100;

export const countOf = (state: State, effect: Effect, amount: Amount): number =>
  Math.min(Math.max(amountOf(state, effect, amount), 0), MAX_COUNT);

export const whose = (state: State, effect: Effect, foe = false): Player =>
  foe ? foeOf(state, effect.seat) : state.players[effect.seat];

/** Asks how many, from none to `most`. */
export function* askHowMany(effect: Effect, most: number, ask = asks.howManyToDraw): Rule<number> {
  const options = range(most + 1).map(asks.cards);
  return yield* askOne(effect.seat, { kind: 'options', options, ask, effect }, options.length);
}

export function* look(table: Table, effect: Effect, step: StepOf<'look'>): Rule {
  const { state } = table;
  const player = whose(state, effect, step.foe);
  const { seat } = player;
  const most = Math.min(countOf(state, effect, step.count), player.zones.deck.length);
  const count = step.upTo ? yield* askHowMany(effect, most, asks.howManyToSee) : most;
  const cards = topOf(player, 'deck', count);
  const isShown = step.show === true || step.foe === true;
  effect.looked = step.foe ? [] : cards;
  effect.seen = isShown ? refsTo(player, cards) : [];
  if (count === 0) return;
  if (isShown) {
    table.emit({ type: 'show', seat, cards: yield* reveal(table, player, cards) });
  } else {
    letOwnerSee(table, player.deck, cards);
    table.emit({ type: 'look', seat, count });
  }
}

export const stillLooked = (state: State, effect: Effect): number[] =>
  effect.looked.filter((card) => state.players[effect.seat].zones.deck.includes(card));

export function* pick(table: Table, effect: Effect, step: PickStep): Rule {
  const { state } = table;
  const { from, to, upTo, filter, pose } = step;
  const player = whose(state, effect, step.foe && from !== 'looked');
  const pile = from === 'looked' ? stillLooked(state, effect) : [...player.zones[from]];
  const isOpen = from !== 'looked' && isPublic(from);
  const isSearch = from === 'deck' || from === 'stock';
  // Only its owner ever picks from a hidden zone, and nobody is made to search it.
  if (step.foe && !isOpen && from !== 'hand') return;
  const chooser = isOpen ? effect.seat : player.seat;
  if (isSearch) letOwnerSee(table, player.deck, pile);

  const count = countOf(state, effect, step.count);
  const choice = { from: refsTo(player, pile), count, upTo, filter, effect };
  const refs = yield* chooseCards(state, chooser, { ...choice, ask: asks.pick(from, to) });
  if (!isOpen && refs.length > 0 && (step.show ?? filter !== undefined)) {
    const picked = refs.map(({ card }) => card);
    yield* reveal(table, player, picked, { chosen: true });
  }
  const cards = refs.filter((ref) => matches(state, ref, filter)).map(({ card }) => card);
  effect.looked = effect.looked.filter((card) => from !== 'looked' || !cards.includes(card));
  yield* send(table, player, cards, to, { chosen: true, pose, by: chooser, host: effect.source });
}

export function* moveOthers(table: Table, effect: Effect, to: Place): Rule {
  const cards = stillLooked(table.state, effect);
  effect.looked = [];
  yield* send(table, table.state.players[effect.seat], cards, to, { host: effect.source });
}

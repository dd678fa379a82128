// Taking cards off the deck, which may run out, and so refresh, after any one of them.
import type { Handle } from '../../../engine/secrets/deck';
import { isClimax } from './cards';
import { addWaiting, raise } from './cues';
import { interrupts } from './interrupts';
import { finish } from './outcome';
import { ruleAbilities } from './rule-abilities';
import { foeOf, newEffect, type Player } from './state';
import type { Purpose, Rule, Table } from './types';
import { otherSeat, type Place } from './vocabulary';
import { facesOf, faceUp, put, reveal, send, type Sending, topOf } from './zones';

/** Hands over up to `count` cards in as few runs as the deck allows, with interrupts between. */
function* inRuns(
  table: Table,
  count: number,
  next: (most: number) => Handle[],
  move: (run: Handle[], before: number) => Rule,
): Rule<Handle[]> {
  const taken: Handle[] = [];
  while (taken.length < count) {
    const run = next(count - taken.length);
    if (run.length === 0) break;
    yield* move(run, taken.length);
    taken.push(...run);
    yield* interrupts(table);
  }
  return taken;
}

export function* draw(table: Table, player: Player, count: number): Rule {
  const next = (most: number): Handle[] => topOf(player, 'deck', most);
  yield* inRuns(table, count, next, function* (run) {
    for (const card of run) put(table, player, card, 'hand');
    table.emit({ type: 'draw', seat: player.seat, count: run.length });
  });
}

export function* sendFromDeck(
  table: Table,
  player: Player,
  { count, to, bottom }: { count: number; to: Place; bottom?: boolean },
  how: Sending = {},
): Rule<Handle[]> {
  // The clock can fill after any card, and a level-up changes what the next refresh holds.
  const limit = to === 'clock' ? 1 : Infinity;
  const next = (most: number): Handle[] => {
    const { deck } = player.zones;
    return (bottom ? deck.toReversed() : deck).slice(0, Math.min(most, limit));
  };
  return yield* inRuns(table, count, next, (run, before) =>
    send(table, player, run, to, { ...how, among: [before, count] }),
  );
}

function* flip(
  table: Table,
  player: Player,
  cards: Handle[],
  how: { purpose: Purpose; among: [number, number] },
): Rule {
  yield* reveal(table, player, cards, how);
  for (const card of cards) {
    put(table, player, card, 'resolution');
    table.emit({ type: 'flip', seat: player.seat, card: faceUp(player, card) });
  }
}

/** The cards wait in the resolution zone until all are flipped, and so miss a refresh. */
export function* brainstorm(table: Table, player: Player, count: number): Rule<Handle[]> {
  const next = (most: number): Handle[] => topOf(player, 'deck', most);
  const flipped = yield* inRuns(table, count, next, (run, before) =>
    flip(table, player, run, { purpose: 'brainstorm', among: [before, count] }),
  );
  for (const card of flipped) put(table, player, card, 'waiting');
  table.emit({ type: 'brainstorm', seat: player.seat, cards: facesOf(player, flipped) });
  yield* interrupts(table);
  return flipped;
}

/** Deals damage to a player. `source` is the opposing card that deals it, if a card does. */
export function* takeDamage(table: Table, player: Player, amount: number, source?: Handle): Rule {
  if (amount <= 0) return;
  const { state } = table;
  const { seat, zones } = player;
  table.emit({ type: 'damage', seat, amount });
  const flipped: Handle[] = [];
  let cancelled = false;
  while (flipped.length < amount && !cancelled) {
    const top = topOf(player, 'deck', 1);
    yield* flip(table, player, top, { purpose: 'damage', among: [flipped.length, amount] });
    flipped.push(...top);
    cancelled = facesOf(player, top).some(isClimax);
    yield* interrupts(table);
    if (zones.deck.length === 0 && !cancelled) {
      finish(table, { winner: otherSeat(seat), cause: 'deck' });
      return;
    }
  }

  for (const card of flipped) put(table, player, card, cancelled ? 'waiting' : 'clock');
  table.emit({ type: cancelled ? 'cancel' : 'hit', seat, cards: facesOf(player, flipped) });
  if (source !== undefined) afterDamage(table, foeOf(state, seat), source, cancelled);
  yield* interrupts(table);
}

function afterDamage({ state }: Table, dealer: Player, card: Handle, cancelled: boolean): void {
  const { seat, shots } = dealer;
  dealer.shots = shots.filter((attacker) => attacker !== card);
  // A shot has no source: its damage is the climax's, so it fires nothing of the character's.
  for (let left = shots.length - dealer.shots.length; cancelled && left > 0; left--) {
    addWaiting(state, newEffect({ seat, ability: ruleAbilities.shot }));
  }
  raise(state, { cue: cancelled ? 'cancelled' : 'dealt', seat, card });
}

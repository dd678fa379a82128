// A tap is judged by what its player saw, which every phone can rebuild, and then takes its place
// by table time. So lag voids no tap and causes no accident.
import { itemAt } from '../../../engine/lists';
import { letOwnerSee } from '../../../engine/match/ask';
import type { Procedure } from '../../../engine/match/question';
import { Problem, type Text } from '../../../engine/text';
import { reasons } from '../i18n/reasons';
import type { TapAction } from './actions';
import { faultOf } from './cards';
import {
  type Call,
  type Deed,
  type Field,
  fieldAfter,
  isHalt,
  markOf,
  MAX_TAPS,
  type Tap,
} from './field';
import { drawsDue, reveal, shownCard, topCard } from './players';
import { other, type Side } from './sides';
import { type Battle, COUNTDOWN_MS, type Duel } from './state';
import { type Danmaku, type Event, type Stage, subject } from './types';

/** The battle as one player saw it. */
export interface Glimpse {
  taps: Tap[];
  field: Field;
}

export const tapsBy = (taps: readonly Tap[], side: Side): Tap[] =>
  taps.filter((tap) => tap.side === side);

const callsBy = (taps: readonly Tap[], side: Side): Call[] =>
  tapsBy(taps, side).flatMap(({ deed }) => (deed.type === 'call' ? [deed.call] : []));

export const hasHalted = (taps: readonly Tap[], side: Side): boolean =>
  callsBy(taps, side).some(isHalt);

export const isOffering = (taps: readonly Tap[], side: Side): boolean =>
  callsBy(taps, side).filter((call) => call === 'offer').length % 2 === 1;

/** Whether this side has told of having no legal play, and no card has moved since. */
export function isStuck(taps: readonly Tap[], side: Side): boolean {
  const notice = tapsBy(taps, side).findLast(
    ({ deed }) => deed.type === 'call' && deed.call === 'stuck',
  );
  if (!notice) return false;
  const isNews = (tap: Tap): boolean => tap.nth >= (tap.side === side ? notice.nth : notice.seen);
  return !taps.some((tap) => tap.deed.type !== 'call' && isNews(tap));
}

export function glimpseOf(duel: Duel, battle: Battle, side: Side, seen: number): Glimpse {
  const taps = battle.taps.filter((tap) => tap.side === side || tap.nth < seen);
  const isWhole = taps.length === battle.taps.length;
  return { taps, field: isWhole ? duel.field : fieldAfter(battle.opening, taps) };
}

export function beginBattle(stage: Stage, duel: Duel, time: number): void {
  duel.phase = { name: 'battle', startsAt: time + COUNTDOWN_MS, opening: duel.field, taps: [] };
  duel.field = fieldAfter(duel.field, []);
  stage.emit({ type: 'countdown' });
}

export function refuseTap(
  duel: Duel,
  battle: Battle,
  side: Side,
  action: TapAction,
): Text | undefined {
  const seenBefore = tapsBy(battle.taps, side).at(-1)?.seen ?? 0;
  const toSee = tapsBy(battle.taps, other(side)).length;
  if (action.seen < seenBefore || action.seen > toSee) return reasons.notNow;

  const glimpse = glimpseOf(duel, battle, side, action.seen);
  const { field, taps } = glimpse;
  const call = action.type === 'call' ? action.call : undefined;
  if (hasHalted(taps, side)) return reasons.halted;
  if (field.halt) return call === 'follow' ? undefined : reasons.halted;
  if (taps.length >= MAX_TAPS) return call === 'declare' ? undefined : reasons.tooLong;

  switch (action.type) {
    case 'play':
      return field.hands[side].includes(action.card) ? undefined : reasons.notInHand;
    case 'retrieve': {
      const last = field.lastDeed[side];
      if (last === 'retrieved') return reasons.retrievedTwice;
      if (!last) return reasons.nothingToRetrieve;
      return field.marks[last.area] === last.mark ? undefined : reasons.covered;
    }
    case 'call':
      return refuseCall(duel, glimpse, side, action.call);
  }
}

function refuseCall(duel: Duel, glimpse: Glimpse, side: Side, call: Call): Text | undefined {
  const { field, taps } = glimpse;
  if (call === 'declare') return field.stocks[side].length > 0 ? reasons.deckNotEmpty : undefined;
  const fits = {
    stall: isStuck(taps, other(side)),
    agree: isOffering(taps, other(side)),
    stuck: !isStuck(taps, side),
    draw: drawsDue(duel, field, side) > 0,
    follow: false,
    drop: true,
    offer: true,
  };
  return fits[call] ? undefined : reasons.notNow;
}

export function* playTap(
  stage: Stage,
  duel: Duel,
  battle: Battle,
  side: Side,
  action: TapAction,
): Procedure<Danmaku> {
  const { id, time } = stage.stamp;
  const player = duel.players[side];
  const { field, taps } = glimpseOf(duel, battle, side, action.seen);
  if (action.type === 'play') {
    yield* reveal(player, [action.card], true);
    const fault = faultOf(shownCard(player, action.card), topCard(duel, action.area, field));
    // Only its own phone could refuse the card before it was shown.
    if (fault && duel.options.assisted) return;
  }

  const leaving = { play: 1, retrieve: -1, call: 0 }[action.type];
  const tap: Tap = {
    side,
    nth: tapsBy(taps, side).length,
    seen: action.seen,
    // Whatever the clocks say, a tap comes after all that its player had seen.
    time: Math.max(time, (taps.at(-1)?.time ?? -1) + 1),
    id,
    deed: deedOf(field, side, action),
    draws: drawsDue(duel, field, side, leaving),
  };
  const beatenBefore = duel.field.beaten;
  battle.taps = [...battle.taps, tap].sort((a, b) => a.time - b.time || a.id - b.id);
  duel.field = fieldAfter(battle.opening, battle.taps);
  letOwnerSee(stage, player.deck, duel.field.hands[side]);

  for (const one of battle.taps) {
    const isBeaten = duel.field.beaten.includes(markOf(one));
    const isNews = one === tap || (isBeaten && !beatenBefore.includes(markOf(one)));
    const event = isNews ? eventOf(duel, battle, one, isBeaten) : undefined;
    if (event) stage.emit(event);
  }
}

function deedOf(field: Field, side: Side, action: TapAction): Deed {
  if (action.type === 'call') return { type: 'call', call: action.call };
  if (action.type === 'play') {
    const { card, area } = action;
    return { type: 'play', card, area, mark: itemAt(field.marks, area) };
  }
  const last = field.lastDeed[side];
  if (!last || last === 'retrieved') throw new Problem(reasons.nothingToRetrieve);
  return { type: 'retrieve', ...last };
}

function eventOf(duel: Duel, battle: Battle, tap: Tap, isBeaten: boolean): Event | undefined {
  const { side, deed } = tap;
  const who = subject(duel, side);
  switch (deed.type) {
    case 'play': {
      const card = shownCard(duel.players[side], deed.card).name;
      return { type: isBeaten ? 'returned' : 'played', ...who, card, area: deed.area };
    }
    case 'retrieve':
      return { type: isBeaten ? 'covered' : 'retrieved', ...who, area: deed.area };
    case 'call':
      if (deed.call !== 'offer') return undefined;
      return { type: isOffering(battle.taps, side) ? 'offered' : 'withdrew', ...who };
  }
}

// What a player could do, as far as their own sight tells.
import { range } from '../../../engine/lists';
import type { Sight } from '../../../engine/secrets/dealer';
import type { Handle } from '../../../engine/secrets/deck';
import type { Action, TapAction } from './actions';
import { isOffering, isStuck, refuseTap, tapsBy } from './battle';
import { type Card, faultOf } from './cards';
import { dueFor, mayPass } from './due';
import { AREAS, type Call } from './field';
import { knownCard, topCard } from './players';
import { shortfallOf } from './rounds';
import { other, type Side } from './sides';
import type { Battle, Duel } from './state';

export interface Fit {
  handle: Handle;
  card: Card;
  area: number;
}

/** Every legal cancel in this hand. In a restart, the area that the opponent took is closed. */
export function fitsOf(duel: Duel, side: Side, sight: Sight, field = duel.field): Fit[] {
  const open = openAreas(duel, side);
  return field.hands[side].flatMap((handle) => {
    const card = knownCard(duel.players[side], handle, sight);
    if (!card) return [];
    const areas = open.filter((area) => !faultOf(card, topCard(duel, area, field)));
    return areas.map((area) => ({ handle, card, area }));
  });
}

function openAreas({ phase }: Duel, side: Side): number[] {
  const taken = phase.name === 'restart' ? phase.pledges[other(side)]?.area : undefined;
  return range(AREAS).filter((area) => area !== taken);
}

export const seenBy = (battle: Battle, side: Side): number =>
  tapsBy(battle.taps, other(side)).length;

export const callBy = (battle: Battle, side: Side, call: Call): TapAction => ({
  type: 'call',
  seen: seenBy(battle, side),
  call,
});

/** The call that a phone makes for its player unasked, if one is due. */
export function getAutoCall(
  duel: Duel,
  battle: Battle,
  side: Side,
  sight: Sight,
): Call | undefined {
  const { taps } = battle;
  const calls: Call[] = ['follow', 'draw'];
  if (isOffering(taps, side)) calls.push('agree');
  if (fitsOf(duel, side, sight).length === 0) {
    calls.push(isStuck(taps, other(side)) ? 'stall' : 'stuck');
  }
  return calls.find((call) => !refuseTap(duel, battle, side, callBy(battle, side, call)));
}

function battleMoves(duel: Duel, battle: Battle, side: Side, sight: Sight): TapAction[] {
  const seen = seenBy(battle, side);
  const reflex = getAutoCall(duel, battle, side, sight);
  const calls: Call[] = ['declare', 'offer', ...(reflex ? [reflex] : [])];
  const moves: TapAction[] = [
    ...fitsOf(duel, side, sight).map(
      ({ handle, area }) => ({ type: 'play', seen, card: handle, area }) as const,
    ),
    { type: 'retrieve', seen },
    ...calls.map((call) => callBy(battle, side, call)),
  ];
  return moves.filter((move) => !refuseTap(duel, battle, side, move));
}

/** Whether this side's deck, or a pledge that it has yet to unveil, is sealed by a secret that it lacks. */
export function lacksSecret({ players, phase }: Duel, side: Side, sight: Sight): boolean {
  const pledge = phase.name === 'restart' ? phase.pledges[side] : undefined;
  const seals = [players[side].deck.seal, ...(pledge?.card === null ? [pledge.seal] : [])];
  return seals.some((seal) => !sight.opening(seal));
}

/** A pledge needs a seal, so it cannot be listed. Of the floor's many choices, one is. */
export function movesIn(duel: Duel, side: Side, sight: Sight): Action[] {
  const { phase } = duel;
  switch (phase.name) {
    case 'floor': {
      const player = duel.players[side];
      const cards = player.removed.slice(0, shortfallOf(player)).map(({ handle }) => handle);
      return [{ type: 'restore', cards }];
    }
    case 'effects': {
      const due = dueFor(duel, side, phase.step);
      const moves = due.map((_, option): Action => ({ type: 'resolve', option }));
      return mayPass(due) ? [...moves, { type: 'pass' }] : moves;
    }
    case 'battle':
      return battleMoves(duel, phase, side, sight);
    case 'restart': {
      const opening = sight.opening(phase.pledges[side]?.seal ?? '');
      return opening ? [{ type: 'unveil', opening }] : [];
    }
    default: {
      const isChoice = phase.name === 'paused' || phase.name === 'ended';
      return (isChoice ? [true, false] : [true]).map((yes) => ({
        type: 'say',
        gate: phase.name,
        yes,
      }));
    }
  }
}

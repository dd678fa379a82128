import type { Entry } from '../log/log';
import { refusals } from '../refusals';
import type { GameTypes } from '../ruleset';
import { type Deck, revealsWereTrue } from '../secrets/deck';
import { sealOf } from '../secrets/seal';
import type { BodyOf } from './body';
import { notes } from './notes';
import { type Ruling, tipId } from './standing';
import type { Timeline } from './timeline';

export const decksOf = ({ rules, match }: Timeline): Deck[] => rules.decks?.(match.state) ?? [];

/** Whether each seat with a deck has confirmed the result, so that nothing more is undone. */
export function isSettled(timeline: Timeline): boolean {
  const { confirmed } = timeline.standing;
  return confirmed.length > 0 && decksOf(timeline).every(({ owner }) => confirmed.includes(owner));
}

export function judgeConfirm<G extends GameTypes>(
  timeline: Timeline<G>,
  { device, body }: Entry<BodyOf<'confirm'>>,
): Ruling<G> {
  if (!timeline.rules.outcome(timeline.match.state)) return { refusal: refusals.notOver };
  if (body.tip !== undefined && body.tip !== tipId(timeline.standing)) {
    return { refusal: refusals.stale };
  }
  const own = decksOf(timeline)
    .map(({ owner }) => owner)
    .filter((seat) => timeline.playerOf(seat) === device);
  if (own.length === 0) return { refusal: refusals.notYourSeat };
  const confirmed = [...new Set([...timeline.standing.confirmed, ...own])];
  return { changes: { confirmed }, note: notes.confirmed(timeline.nameOf(device)) };
}

export function judgeOpen<G extends GameTypes>(
  timeline: Timeline<G>,
  { seal, opening }: BodyOf<'open'>,
): Ruling<G> {
  const { opened, exposed } = timeline.standing;
  if (seal in opened) return { refusal: refusals.stale };
  if (sealOf(opening) !== seal) return { refusal: refusals.badAnswer };
  const deck = decksOf(timeline).find((candidate) => candidate.seal === seal);
  // A merge has put it where the game is not settled, but every phone can now read the deck.
  if (!deck || !isSettled(timeline)) {
    const note = deck && notes.openedEarly(timeline.seatName(deck.owner));
    return { changes: { exposed: [...exposed, seal] }, note };
  }
  const owner = timeline.seatName(deck.owner);
  return {
    changes: { opened: { ...opened, [seal]: opening } },
    note: revealsWereTrue(deck, opening) ? notes.checked(owner) : notes.failedCheck(owner),
  };
}

// What an entry says of the deal that its author saw, so that it is rejected under any other.
import type { Match } from '../match/match';
import type { GameTypes, SeatId } from '../ruleset';
import { getDealDigest } from '../secrets/digest';

/** An interrupt, such as conceding, names no card and fits any deal. */
export function getActionDeal<G extends GameTypes>(
  { rules, state }: Match<G>,
  seat: SeatId,
  action: G['action'],
): number | undefined {
  if (rules.timing(action) === 'interrupt') return undefined;
  const deck = rules.decks?.(state).find(({ owner }) => owner === seat);
  return deck && getDealDigest(deck);
}

export const getAnswerDeal = <G extends GameTypes>({ question }: Match<G>): number | undefined =>
  question?.kind === 'cards' ? getDealDigest(question.deck, question.handles) : undefined;

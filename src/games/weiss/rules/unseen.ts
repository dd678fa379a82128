// What a viewer can work out about the cards that they have not seen.
import { range } from '../../../engine/lists';
import { type Handle, shownFace } from '../../../engine/secrets/deck';
import { type Card, isClimax } from './cards';
import type { Player } from './state';

export type Viewer = (card: Handle) => Card | undefined;

export interface Unseen {
  /** The unseen cards that those of the deck are mixed up with, the deck's own included. */
  cards: number;
  climaxes: number;
}

export interface Counting {
  see?: Viewer;
  /** The kind of card that is counted in place of climaxes. */
  counts?: (card: Card | undefined) => boolean;
  /** How many of them the whole deck has. */
  built?: number;
  /** The cards whose pool is wanted, if not the deck's. */
  among?: Handle[];
}

/**
 * The unseen climaxes are equally likely to be any unseen card of deck, stock or hand. A shuffle of
 * cards that were all seen, as in a refresh, starts a pool of its own whose climaxes are known.
 */
export function unseenOf(
  { deck, deals, zones }: Player,
  {
    see = (card) => shownFace(deck, card),
    counts = isClimax,
    built,
    among = zones.deck,
  }: Counting = {},
): Unseen {
  // A takeover deals every unseen card anew, which makes one pool of all that came before.
  const { shuffles: lost = 0, issued = 0, shown = [], unseen = [] } = deck.takeover ?? {};
  const dealOf = (card: Handle): number =>
    card < issued ? 0 : deals.findLastIndex(({ first }) => first <= card);
  const pools = range(deals.length);
  const poolOf = (card: Handle): number => pools[dealOf(card)] ?? 0;
  const join = (cards: Handle[], pool: number): void => {
    const joining = new Set(cards.filter((card) => !see(card)).map(poolOf));
    pools.forEach((one, deal) => (pools[deal] = joining.has(one) ? pool : one));
  };

  const climaxes = deals.map((deal, index) => (index === 0 ? built : undefined) ?? deal.climaxes);
  const add = (deal: number, count: number): number =>
    (climaxes[deal] = (climaxes[deal] ?? 0) + count);
  deck.shuffles.forEach((cards, index) => {
    if (index < lost) return;
    add(index + 1, cards.map(see).filter(counts).length);
    join(cards, index + 1);
  });
  for (const card of [...shown, ...unseen, ...range(deck.exposure.length).slice(issued)]) {
    if (counts(see(card))) add(dealOf(card), -1);
  }

  const pool = deals.length;
  join(among, pool);
  const hidden = [...zones.deck, ...zones.stock, ...zones.hand, ...zones.markers];
  const cards = hidden.filter((card) => !see(card) && poolOf(card) === pool).length;
  const total = climaxes.reduce((sum, count, deal) => sum + (pools[deal] === pool ? count : 0), 0);
  return { cards, climaxes: total };
}

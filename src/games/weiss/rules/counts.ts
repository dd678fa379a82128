// The paper companion's counts, and how people correct them.
import { itemAt } from '../../../engine/lists';
import { type Handle, show, shownFace } from '../../../engine/secrets/deck';
import { type Count, COUNTS, type Counts } from './actions';
import { isClimax, paperCard } from './cards';
import type { Player } from './state';
import { unseenOf } from './unseen';
import { isPublic, type Zone } from './vocabulary';
import { facesOf } from './zones';

const CLIMAXES_IN = { waitingClimaxes: 'waiting', clockClimaxes: 'clock' } as const;

export const climaxesIn = (player: Player, zone: Zone): number =>
  facesOf(player, player.zones[zone]).filter(isClimax).length;

export function countOf(player: Player, count: Count): number {
  if (count === 'climaxes') {
    const { cards, climaxes } = unseenOf(player);
    return Math.min(Math.max(climaxes, 0), cards) + climaxesIn(player, 'deck');
  }
  return count === 'waitingClimaxes' || count === 'clockClimaxes'
    ? climaxesIn(player, CLIMAXES_IN[count])
    : player.zones[count].length;
}

export const countsOf = (player: Player): Record<Count, number> =>
  Object.fromEntries(COUNTS.map((count) => [count, countOf(player, count)])) as Record<
    Count,
    number
  >;

/** The highest that a count can be set to, while the player has fifty cards. */
function mostOf(player: Player, count: Count): number {
  const { zones } = player;
  if (count === 'climaxes') return unseenOf(player).cards + climaxesIn(player, 'deck');
  if (count === 'waitingClimaxes' || count === 'clockClimaxes') {
    return zones[CLIMAXES_IN[count]].length;
  }
  return zones[count].length + zones.stage.length + (count === 'deck' ? 0 : zones.deck.length);
}

const PILES = ['deck', 'hand', 'stock', 'level', 'clock', 'waiting'] as const;

/** Piles shrink before any grows, so that there are cards to spare. Climaxes are counted last. */
export function recount(player: Player, counts: Counts): void {
  const shrinking = PILES.filter((pile) => (counts[pile] ?? Infinity) < countOf(player, pile));
  for (const count of [
    ...shrinking,
    ...PILES,
    'clockClimaxes',
    'waitingClimaxes',
    'climaxes',
  ] as const) {
    const value = counts[count];
    if (value !== undefined) setCount(player, count, value);
  }
}

/** The stage stands for all cards that no count covers: it gives and takes, and then the deck does. */
function setCount(player: Player, count: Count, wanted: number): void {
  const value = Math.min(wanted, mostOf(player, count));
  if (count === 'climaxes') {
    const unseen = value - climaxesIn(player, 'deck');
    itemAt(player.deals, -1).climaxes += unseen - unseenOf(player).climaxes;
  } else if (count === 'waitingClimaxes' || count === 'clockClimaxes') {
    setClimaxes(player, CLIMAXES_IN[count], value);
  } else {
    while (player.zones[count].length > value) giveUp(player, count);
    while (player.zones[count].length < value) takeIn(player, count);
  }
}

const isKnownClimax = ({ deck }: Player, card: Handle): boolean => isClimax(shownFace(deck, card));

function setClimaxes(player: Player, zone: Zone, value: number): void {
  const more = value - climaxesIn(player, zone);
  const wrong = player.zones[zone].filter((card) => isKnownClimax(player, card) !== more > 0);
  for (const card of wrong.slice(0, Math.abs(more))) show(player.deck, card, paperCard(more > 0));
}

function giveUp(player: Player, zone: Zone): void {
  const cards = player.zones[zone];
  const index = cards.findLastIndex((card) => !isKnownClimax(player, card));
  for (const card of cards.splice(index, 1)) {
    show(player.deck, card, paperCard(false));
    player.zones.stage.push(card);
  }
}

function takeIn(player: Player, zone: Zone): void {
  const { zones, deck } = player;
  if (zones.stage.length === 0) giveUp(player, 'deck');
  zones.stage.pop();
  // A new handle puts an unseen card in the pool of the deck as it is now.
  const card = deck.exposure.push('nobody') - 1;
  if (isPublic(zone)) show(deck, card, paperCard(false));
  zones[zone].push(card);
}

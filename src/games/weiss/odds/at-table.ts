// The odds as one viewer may work them out during a game.
import type { Sight } from '../../../engine/secrets/dealer';
import { type Card, isClimax } from '../rules/cards';
import { climaxesIn } from '../rules/counts';
import { opposite, soulOf } from '../rules/queries';
import type { Player, State } from '../rules/state';
import { type Unseen, unseenOf, type Viewer } from '../rules/unseen';
import { CENTRE, DECK_SIZE, MAX_CLIMAXES, type Seat } from '../rules/vocabulary';
import type { Attacker, Defender, Hit } from './odds';

/** The guess for an attacker whose list the viewer does not know. */
export const USUAL_ATTACKER: Attacker = { cards: DECK_SIZE, soulTriggers: 15 };

const viewerOf =
  ({ deck }: Player, sight: Sight): Viewer =>
  (card) =>
    sight.face(deck, card);

/** The deck list, where it is the viewer's own. A list that a phone has sealed is one of cards. */
export const listOf = ({ deck }: Player, sight: Sight): Card[] | undefined =>
  sight.opening(deck.seal)?.value as Card[] | undefined;

/** `built` is how many climaxes the whole deck has, where the viewer cannot know and says so. */
export function defenderAt(state: State, seat: Seat, sight: Sight, built = MAX_CLIMAXES): Defender {
  const player = state.players[seat];
  const { zones } = player;
  const see = viewerOf(player, sight);
  const total = listOf(player, sight)?.filter(isClimax).length ?? built;
  const { cards, climaxes } = unseenOf(player, { see, built: state.paper ? undefined : total });
  return {
    rules: state.refresh,
    deck: zones.deck.map((card) => see(card) && isClimax(see(card))),
    unseen: { cards, climaxes: Math.min(Math.max(climaxes, 0), cards) },
    waitingRoom: { cards: zones.waiting.length, climaxes: climaxesIn(player, 'waiting') },
    clock: { cards: zones.clock.length, climaxes: climaxesIn(player, 'clock') },
    level: zones.level.length,
    refreshPoints: player.refreshPoints,
  };
}

/** The attacker's own phone knows the list, and so the soul icons that it has not yet seen. */
export function attackerAt(state: State, seat: Seat, sight: Sight): Attacker | undefined {
  const player = state.players[seat];
  const list = listOf(player, sight);
  if (!list) return undefined;
  const withSouls = (souls: number): Unseen => {
    const counts = (card: Card | undefined): boolean =>
      card?.triggers.filter((icon) => icon === 'soul').length === souls;
    return unseenOf(player, {
      see: viewerOf(player, sight),
      counts,
      built: list.filter(counts).length,
    });
  };
  const [single, double] = [withSouls(1), withSouls(2)];
  return { cards: single.cards, soulTriggers: single.climaxes, doubleSouls: double.climaxes };
}

/** The attacks that a player's centre stage could make, or three plain ones where it is empty. */
export function likelyHits(state: State, seat: Seat): Hit[] {
  const centre = state.players[seat].characters.filter(
    ({ position, pose }) =>
      CENTRE.includes(position) && (pose === 'stand' || seat !== state.active),
  );
  const souls = centre.map((one) => soulOf(state, one) + (opposite(state, one) ? 0 : 1));
  return (souls.length > 0 ? souls : [2, 2, 2]).map((soul) => ({ soul }));
}

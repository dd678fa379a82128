import { itemAt, leastBy, sum } from '../../engine/lists';
import type { Strategy } from '../../engine/strategy';
import type { Deck } from '../../engine/secrets/deck';
import { rankedActions } from './bot';
import { type PlayableDeck, sampleDecks } from './content/samples';
import type { Card } from './rules/cards';
import { foeOf, type Player, type State } from './rules/state';
import type { Weiss } from './rules/types';
import { CLOCK_SIZE, isSeat, LOSING_LEVEL } from './rules/vocabulary';

const ACTIONS_TRIED = 4;

const playerOf = (state: State, side: string): Player =>
  state.players[isSeat(side) ? side : 'white'];

const damageTo = ({ zones }: Player): number =>
  zones.level.length * CLOCK_SIZE + zones.clock.length;

/** In points of damage. */
const standingOf = (player: Player): number =>
  0.4 * (player.zones.hand.length + player.characters.length) +
  0.25 * player.zones.stock.length -
  damageTo(player);

/** The sample deck that has the most of the cards shown. */
function likeliestSample({ faces }: Deck<Card>): PlayableDeck {
  const misses = ({ cards }: PlayableDeck): number =>
    sum(faces.map(({ code }) => Number(!cards.some((card) => card.code === code))));
  return leastBy(sampleDecks, misses) ?? itemAt(sampleDecks, 0);
}

export const strategy: Strategy<Weiss> = {
  playouts: 192,
  length: (state) => state.turn,
  health: (state, side) =>
    Math.max(0, 1 - damageTo(playerOf(state, side)) / (LOSING_LEVEL * CLOCK_SIZE)),
  entrant: (state, side) => likeliestSample(playerOf(state, side).deck).name,
  lead(state, side) {
    const player = playerOf(state, side);
    return (standingOf(player) - standingOf(foeOf(state, player.seat))) / 5;
  },
  isFarEnough: (state, { turn }) => state.turn > turn + 1,

  candidates: (state, seat, tools) =>
    isSeat(seat) && state.turn > 0
      ? rankedActions(state, seat, tools)
          .filter(({ type }) => type !== 'swap')
          .slice(0, ACTIONS_TRIED)
      : [],
  guessDeck: (state, { owner }) => likeliestSample(playerOf(state, owner).deck).cards,
};

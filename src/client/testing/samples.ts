import { seatsAtStart } from '../../engine/match/start';
import { createRandomBot } from '../../bots/playout';
import { seededRandom } from '../../engine/random';
import { decksOf } from '../../engine/timeline/final-check';
import { botMove, hostPhone, newDealer } from './phones';

/** A game's sample battle, on one phone that holds every seat. */
export function sampleTable(game, seed = 1) {
  const setupOf = (seal) => game.sample(seal, seededRandom(seed));
  const seats = game.rules.seats(game.rules.start(setupOf(newDealer('').seal)));
  return hostPhone(
    game,
    setupOf,
    seats.map(({ id }) => id),
    { key: `the secret key ${seed}`, device: 'sample-1' },
  );
}

export function playAlone(table, moves = Infinity, afterMove = undefined) {
  for (let made = 0; made < moves && botMove(table, createRandomBot(table.game)); made++)
    afterMove?.();
}

export const decksAt = (table) => decksOf(table.timeline);

/** A battle that goes on from another, on one phone that holds every seat. */
export function carriedTable(game, { setup, secrets }) {
  const seats = seatsAtStart(game.rules, setup).map(({ id }) => id);
  const table = hostPhone(game, () => setup, seats);
  Object.assign(table.dealer.secrets.openings, secrets.openings);
  return table;
}

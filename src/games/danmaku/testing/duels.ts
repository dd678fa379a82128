import { Match } from '../../../engine/match/match';
import { getNextInput } from '../../../bots/playout';
import { seededRandom } from '../../../engine/random';
import { botMove, guestPhone, hostPhone, newDealer, sync } from '../../../client/testing/phones';
import { roster } from '../content/roster';
import { game } from '../game';
import { seenBy } from '../rules/moves';

export const duelOf = (holder) => (holder.timeline?.match ?? holder).state.current;

const isInBattle = (holder) => duelOf(holder).phase?.name === 'battle';

export const playOf = (duel, side, { handle, area }) => ({
  type: 'play',
  seen: seenBy(duel.phase, side),
  card: handle,
  area,
});

/** A match of shipped characters at its first countdown, and the dealer of both decks. */
export function matchInBattle(seed) {
  const players = { bot: game.bot, dealer: newDealer(String(seed)), random: seededRandom(seed) };
  const match = new Match(game.rules, { state: game.rules.start(game.sample()) });
  for (let id = 1; !isInBattle(match); id++)
    match.play(getNextInput(match, players), { id, time: 0 });
  return { match, dealer: players.dealer };
}

/** Two real tables at their first countdown. Each reads its table time from `times`. */
export function phonesInBattle({ seed = 1, options = {}, startTime = 0 } = {}) {
  const times = { sun: startTime, moon: startTime };
  const setup = game.readEncounter({ roster, options });
  const sun = hostPhone(game, () => setup, ['sun'], {
    device: 'sun-host',
    key: `${seed}`,
    now: () => times.sun,
  });
  const moon = guestPhone(sun, 'guest-00', { now: () => times.moon });
  moon.sit('moon');
  sync(sun, moon);
  const random = seededRandom(seed);
  while (!isInBattle(sun)) {
    if (!botMove(sun, game.bot, random)) botMove(moon, game.bot, random);
    sync(sun, moon);
  }
  return { sun, moon, times };
}

/** Every card of a side that is in a hand, a deck or an area, sorted. */
export const cardsOnField = ({ field }, side) =>
  [
    ...field.hands[side],
    ...field.stocks[side],
    ...field.areas.flat().flatMap(({ owner, handle }) => (owner === side ? [handle] : [])),
  ].sort((a, b) => a - b);

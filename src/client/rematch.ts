import { seatsAtStart } from '../engine/match/start';
import { addOutcome, type FinishedBattle, type Score, type Series } from '../engine/rematch';
import type { GameTypes, SeatId } from '../engine/ruleset';
import { parseInput } from '../engine/schemas';
import { Dealer, type Secrets } from '../engine/secrets/dealer';
import { decksOf } from '../engine/timeline/final-check';
import type { BattleStore } from '../storage/battle-store';
import { type BattleClient, spectate } from './battle-client';

/** The seats that this phone holds itself, and that nobody else must let it into. */
function listOwnSeats({ timeline, device }: BattleClient): SeatId[] {
  const held = timeline.seats.filter(({ id }) => timeline.standing.holders.get(id) === device);
  return held.flatMap(({ id, teammateOf }) => (teammateOf === undefined ? id : []));
}

function describeFinished(client: BattleClient, secrets: Secrets): FinishedBattle<GameTypes> {
  const { game, timeline, setup } = client;
  const seats = timeline.seats.map(({ id }) => id);
  return {
    setup: parseInput(game.rules.setupSchema, setup.setup),
    state: timeline.match.state,
    actions: timeline.history.moves.flatMap(({ input }) => (input.kind === 'action' ? input : [])),
    sight: new Dealer(secrets).sight(seats, timeline.standing.opened),
  };
}

/** The results of a series so far, this battle's included once it is over. */
export function getScore({ game, timeline, setup }: BattleClient): Score | undefined {
  const outcome = game.rules.outcome(timeline.match.state);
  const score = setup.series?.score;
  return outcome ? addOutcome(score, outcome) : score;
}

/** `checking` lasts until every deck has been opened and checked. */
export function getRematchState(client: BattleClient): 'unavailable' | 'checking' | 'ready' {
  const { game, timeline } = client;
  const seats = listOwnSeats(client);
  const { startingSeat = seats[0] } = game.rematch ?? {};
  if (!game.rematch || !game.rules.outcome(timeline.match.state)) return 'unavailable';
  if (startingSeat === undefined || !seats.includes(startingSeat)) return 'unavailable';
  return decksOf(timeline).every(({ seal }) => seal in timeline.standing.opened)
    ? 'ready'
    : 'checking';
}

export interface Rematch {
  setup: unknown;
  seats: SeatId[];
  secrets: Secrets;
  series: Series;
}

/** What a new battle needs to follow the finished one, whose id is `previous`. */
export function createRematch(client: BattleClient, previous: string): Rematch | undefined {
  const { game, dealer } = client;
  const score = getScore(client);
  if (!game.rematch || !score || getRematchState(client) !== 'ready') return undefined;
  const { seal, secrets } = new Dealer({ key: crypto.randomUUID(), openings: {} });
  const setup = game.rematch.createSetup(describeFinished(client, dealer.secrets), seal);
  const offered = seatsAtStart(game.rules, setup).map(({ id }) => id);
  const seats = listOwnSeats(client).filter((seat) => offered.includes(seat));
  return { setup, seats, secrets, series: { previous, score } };
}

/** Whether this phone has a seat in a rematch and has done nothing in it, not even undone its entry. */
export const isEntryDue = (client: BattleClient): boolean =>
  client.setup.series !== undefined &&
  listOwnSeats(client).length > 0 &&
  !client.timeline.steps.some(
    ({ entry }) => entry.device === client.device && entry.body?.type === 'act',
  );

/** Brings this phone's decks or teams from the battle before, for the seats that it had there too. */
export async function enterRematch(client: BattleClient, previous: BattleStore): Promise<void> {
  const { game, timeline, dealer, device } = client;
  const earlier = spectate(previous.doc, game, await previous.readCheckpoint());
  earlier?.close();
  if (!earlier || !isEntryDue(client)) return;
  const finished = describeFinished(earlier, previous.secrets);
  for (const seat of listOwnSeats(client)) {
    if (earlier.timeline.standing.holders.get(seat) !== device) continue;
    const action = game.rematch?.createEntry?.(finished, timeline.match.state, seat, dealer.seal);
    if (action) client.act(seat, action);
  }
}

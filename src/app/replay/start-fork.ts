import type { Game } from '../../engine/game';
import { seatsAtStart } from '../../engine/match/start';
import type { ForkedState } from '../../client/fork-state';
import type { Practice } from '../../storage/records';
import { sessions } from '../table/sessions';

/** Begins a forked battle with this phone in every seat, and returns its id. */
export function startFork(
  game: Game,
  { setup, secrets }: ForkedState,
  practice?: Practice,
): Promise<string> {
  const seats = seatsAtStart(game.rules, setup);
  const own = seats.filter((seat) => !seat.fallback).map(({ id }) => id);
  return sessions.createBattle({ game, setup, seats: own, secrets, practice });
}

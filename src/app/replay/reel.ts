import type { Game } from '../../engine/game';
import { itemAt } from '../../engine/lists';
import type { History, Move } from '../../engine/match/history';
import type { GameTypes } from '../../engine/ruleset';
import type { Text } from '../../engine/text';
import { isSequel } from '../battle/actions';

/** A place where the scrubber rests, and what led there from the one before. */
export interface Stop {
  /** The last move in effect here. */
  tip: Move<GameTypes> | undefined;
  moves: Move<GameTypes>[];
  lines: Text[];
  /** Why a move that was tried here did not happen. */
  refusal?: Text;
}

/** A history cut into stops, and wound to one of them. Stop 0 is the start. */
export class Reel {
  readonly stops: Stop[] = [{ tip: undefined, moves: [], lines: [] }];
  at = 0;

  constructor(
    readonly game: Game,
    readonly history: History<GameTypes>,
  ) {}

  get stop(): Stop {
    return itemAt(this.stops, this.at);
  }

  get last(): number {
    return this.stops.length - 1;
  }

  /**
   * Puts a move after the current stop, in place of any that came later. A sequel shares the stop
   * of the move before it, and so does any move with nothing to tell apart from it.
   */
  add(move: Move<GameTypes>, follows: boolean): void {
    const { stop } = this;
    const lines = move.events.flatMap((event) => this.game.describe(event) ?? []);
    const isSilent =
      stop.lines.length === 0 || (lines.length === 0 && move.input.kind === 'answer');
    if (stop.moves.length > 0 && (follows || isSilent)) {
      this.at--;
      this.append({ tip: move, moves: [...stop.moves, move], lines: [...stop.lines, ...lines] });
    } else {
      this.append({ tip: move, moves: [move], lines });
    }
  }

  addRefusal(refusal: Text): void {
    this.append({ tip: this.stop.tip, moves: [], lines: [], refusal });
  }

  seek(stop: number): void {
    this.at = Math.min(Math.max(Math.trunc(stop) || 0, 0), this.last);
    this.history.goTo(this.stop.tip);
  }

  /** The latest state up to here in which no rule is half done. */
  stateAtRest(): unknown {
    const { history } = this;
    while (history.match.question) {
      history.goTo(history.moves.findLast(({ input }) => input.kind === 'action')?.previous);
    }
    const state = structuredClone(history.match.state);
    this.seek(this.at);
    return state;
  }

  private append(stop: Stop): void {
    this.stops.length = ++this.at;
    this.stops.push(stop);
  }
}

/** The moves in effect, with a stop for each that a person made and the rolls and reveals after it. */
export function reelOf(game: Game, history: History<GameTypes>): Reel {
  const reel = new Reel(game, history);
  for (const move of history.moves) reel.add(move, isSequel(move));
  return reel;
}

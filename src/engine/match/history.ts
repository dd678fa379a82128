import { copyOf } from '../copy';
import { itemAt } from '../lists';
import type { DeviceId } from '../log/log';
import type { GameTypes, Ruleset, SeatId, Stamp } from '../ruleset';
import { type Effects, type Input, Match, type Position } from './match';

/** Going back a little costs at most this many moves, plus those of one procedure. */
const SNAPSHOT_INTERVAL = 50;

export interface Play<G extends GameTypes> {
  input: Input<G>;
  stamp: Stamp;
  device: DeviceId;
  /** Made by a dealer or by tactics: undo steps over it, to the move a person made. */
  automatic: boolean;
}

/** A play that took effect. Moves form a tree, since undo and late entries branch off. */
export interface Move<G extends GameTypes> extends Play<G>, Effects<G> {
  /** The seat that acted or answered. */
  seat: SeatId | undefined;
  previous: Move<G> | undefined;
  /** How many moves lead to this one. */
  index: number;
  snapshot: Position<G> | undefined;
}

/** The moves in effect and the match that they lead to, which can be wound to any other move. */
export class History<G extends GameTypes> {
  match: Match<G>;
  readonly start: Position<G>;
  readonly moves: Move<G>[] = [];
  /** How many more moves are known to follow. The further back a move lies, the rarer its snapshots. */
  movesToCome = 0;
  private sinceSnapshot = 0;

  constructor(
    private readonly rules: Ruleset<G>,
    state: G['state'],
  ) {
    this.start = { state, diceRolled: 0, turn: 0 };
    this.match = new Match(rules, copyOf(this.start));
  }

  get tip(): Move<G> | undefined {
    return this.moves.at(-1);
  }

  inEffect(move: Move<G>): boolean {
    return this.moves[move.index] === move;
  }

  /** Plays a move. If the rules throw, the match is put back as it was. */
  push({ input, stamp, device, automatic }: Play<G>): Move<G> {
    try {
      const seat = input.kind === 'action' ? input.seat : this.match.question?.seat;
      const effects = this.match.play(input, stamp);
      const snapshot = this.snapshotIfDue(this.movesToCome);
      const { tip: previous, moves } = this;
      const index = moves.length;
      moves.push({ input, stamp, device, automatic, seat, previous, index, snapshot, ...effects });
      return itemAt(moves, index);
    } catch (error) {
      this.replay();
      throw error;
    }
  }

  /** Makes this move the last in effect; undefined is the start. */
  goTo(target: Move<G> | undefined): void {
    if (target === this.tip) return;
    const branch: Move<G>[] = [];
    let shared = target;
    for (; shared && !this.inEffect(shared); shared = shared.previous) branch.push(shared);
    this.moves.length = shared ? shared.index + 1 : 0;
    for (const move of branch.reverse()) this.moves.push(move);
    this.replay();
  }

  private replay(): void {
    const base = this.moves.findLastIndex((move) => move.snapshot);
    const since = this.moves.slice(base + 1);
    this.match = new Match(this.rules, copyOf(this.moves[base]?.snapshot ?? this.start));
    this.sinceSnapshot = 0;
    since.forEach((move, index) => {
      this.match.play(move.input, move.stamp);
      move.snapshot = this.snapshotIfDue(since.length - index);
    });
  }

  private snapshotIfDue(movesToCome: number): Position<G> | undefined {
    if (++this.sinceSnapshot < Math.max(SNAPSHOT_INTERVAL, movesToCome / 4)) return undefined;
    const snapshot = this.match.snapshot();
    if (snapshot) this.sinceSnapshot = 0;
    return snapshot;
  }
}

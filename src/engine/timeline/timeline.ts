import type { DeviceId, Entry } from '../log/log';
import { History, type Move } from '../match/history';
import type { Match } from '../match/match';
import { startOf } from '../match/start';
import { refusals } from '../refusals';
import type { GameTypes, Ruleset, Seat, SeatId } from '../ruleset';
import type { Seal } from '../secrets/seal';
import { type Name, Problem, type Text } from '../text';
import type { BattleEntry, Body } from './body';
import { judge } from './judge';
import { notes } from './notes';
import { emptyStanding, playerOf, type Ruling, type Standing } from './standing';

/** An entry where it landed in the log, and what it did there. */
export interface Step<G extends GameTypes = GameTypes> {
  entry: BattleEntry;
  /** Why it is void, if it is. */
  refusal: Text | undefined;
  note: Text | undefined;
  move: Move<G> | undefined;
  standing: Standing<G>;
}

/** The reducer over an ordered log: the game, and the seats, undo and consent around it. */
export class Timeline<G extends GameTypes = GameTypes> {
  readonly steps: Step<G>[] = [];
  readonly history: History<G>;

  constructor(
    readonly rules: Ruleset<G>,
    setup: G['setup'],
  ) {
    this.history = new History(rules, startOf(rules, setup));
  }

  get standing(): Standing<G> {
    return this.steps.at(-1)?.standing ?? emptyStanding;
  }

  get match(): Match<G> {
    return this.history.match;
  }

  get seats(): Seat[] {
    return this.rules.seats(this.match.state);
  }

  playerOf(seat: SeatId): DeviceId | undefined {
    return playerOf(this.standing.holders, () => this.seats, seat);
  }

  isSeated(device: DeviceId): boolean {
    return [...this.standing.holders.values()].includes(device);
  }

  nameOf(device: DeviceId): Name {
    return this.standing.members.find((member) => member.device === device)?.name ?? notes.stranger;
  }

  /**
   * What others know a phone by: the name that its player gave, or else its seat. A phone that
   * holds several sides is known by `actingSeat`.
   */
  titleOf(device: DeviceId, actingSeat?: SeatId): Name {
    const name = this.nameOf(device);
    const held = this.seats.filter(({ id }) => this.standing.holders.get(id) === device);
    const acting = this.seats.find(({ id }) => id === actingSeat && this.playerOf(id) === device);
    if (acting && held.some(({ side }) => side !== acting.side)) return acting.name;
    return typeof name === 'string' ? name : (held[0]?.name ?? name);
  }

  seatName(seat: SeatId): Name {
    return this.seats.find(({ id }) => id === seat)?.name ?? notes.stranger;
  }

  /** The seals of the decks that were dealt only by moves that have been undone. */
  listUndealtSeals(): Seal[] {
    const dealt = this.history.moves.flatMap((move) => move.dealt ?? []);
    return this.steps
      .flatMap(({ move }) => move?.dealt ?? [])
      .filter((seal) => !dealt.includes(seal));
  }

  /** Brings the timeline up to this order, of which the first `kept` entries are as before. */
  follow(entries: readonly BattleEntry[], kept: number): void {
    if (kept < this.steps.length) {
      this.steps.length = kept;
      this.history.goTo(this.standing.tip);
    }
    for (const entry of entries.slice(this.steps.length)) {
      this.history.movesToCome = entries.length - this.steps.length;
      this.steps.push(this.stepFor(entry));
    }
  }

  private stepFor(entry: BattleEntry): Step<G> {
    const ruling = this.rule(entry);
    const before = this.standing;
    if (ruling.refusal) {
      return { entry, refusal: ruling.refusal, note: undefined, move: undefined, standing: before };
    }
    const { changes, note, move } = ruling;
    const standing = changes ? { ...before, ...changes } : before;
    return { entry, refusal: undefined, note, move, standing };
  }

  private rule(entry: BattleEntry): Ruling<G> {
    if (!entry.body) return { refusal: refusals.malformed };
    try {
      return judge(this, entry as Entry<Body>);
    } catch (error) {
      // The rules throw alike on every phone, so the entry is void on all and play goes on.
      return { refusal: error instanceof Problem ? error.text : refusals.fault };
    }
  }
}

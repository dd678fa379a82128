import { copyOf } from '../copy';
import type { EntryId } from '../log/log';
import { refusals } from '../refusals';
import type { GameTypes, Ruleset, Scene, SeatId, Stamp } from '../ruleset';
import { hash } from '../secrets/hash';
import type { Seal } from '../secrets/seal';
import type { Text } from '../text';
import { type Procedure, type Question, readAnswer } from './question';

export type Input<G extends GameTypes> =
  { kind: 'action'; seat: SeatId; action: G['action'] } | { kind: 'answer'; value: unknown };

export interface Effects<G extends GameTypes> {
  events: G['event'][];
  showed: boolean;
  /** The faces, where the move was a roll. */
  rolled?: readonly number[];
  /** The seal of the deck that the move dealt, where it was a nonce. */
  dealt?: Seal;
}

/** A game between procedures: plain data, so it can be copied. */
export interface Position<G extends GameTypes> {
  state: G['state'];
  diceRolled: number;
  /** The last move of the last turn-bound action: what the next one responds to. */
  turn: EntryId;
}

interface Waiting<G extends GameTypes> {
  procedure: Procedure<G>;
  question: Question<G['prompt']>;
  raisedBy: EntryId;
  turnBound: boolean;
}

/** Runs one game's rules over its moves, mutating the state in place. */
export class Match<G extends GameTypes = GameTypes> implements Scene<G>, Position<G> {
  readonly state: G['state'];
  diceRolled: number;
  turn: EntryId;
  stamp: Stamp = { id: 0, time: 0 };
  /** A stack, since an interrupting action may ask in its turn. */
  private waiting: Waiting<G>[] = [];
  private effects: Effects<G> = { events: [], showed: false };

  constructor(
    readonly rules: Ruleset<G>,
    { state, diceRolled = 0, turn = 0 }: Pick<Position<G>, 'state'> & Partial<Position<G>>,
  ) {
    this.state = state;
    this.diceRolled = diceRolled;
    this.turn = turn;
  }

  get question(): Question<G['prompt']> | undefined {
    return this.waiting.at(-1)?.question;
  }

  get questionId(): EntryId | undefined {
    return this.waiting.at(-1)?.raisedBy;
  }

  get waitingFor(): SeatId[] {
    return this.question ? [this.question.seat] : this.rules.waitingFor(this.state);
  }

  /** Eight hex digits that differ, all but surely, between phones that see different games. */
  fingerprint(): string {
    const questions = this.waiting.map(({ question }) => [question.kind, question.seat]);
    return hash(this.state, this.diceRolled, questions).slice(0, 8);
  }

  /** A copy to resume from. There is none inside a procedure: generators cannot be copied. */
  snapshot(): Position<G> | undefined {
    if (this.question) return undefined;
    return { state: copyOf(this.state), diceRolled: this.diceRolled, turn: this.turn };
  }

  refuse(input: Input<G>): Text | undefined {
    const { question, rules } = this;
    if (input.kind === 'answer') {
      if (!question) return refusals.noQuestion;
      return readAnswer(question, input.value) === undefined ? refusals.badAnswer : undefined;
    }
    if (question && rules.timing(input.action) !== 'interrupt') return refusals.questionOpen;
    return rules.refuse(this.state, input.seat, input.action);
  }

  /** Plays an input that was not refused, up to the next question. */
  play(input: Input<G>, stamp: Stamp): Effects<G> {
    this.stamp = stamp;
    this.effects = { events: [], showed: false };
    if (input.kind === 'action') this.begin(input.seat, input.action);
    else this.resume(input.value);
    return this.effects;
  }

  emit(event: G['event']): void {
    this.effects.events.push(event);
  }

  markShown(): void {
    this.effects.showed = true;
  }

  private begin(seat: SeatId, action: G['action']): void {
    const { rules } = this;
    this.advance(rules.play(this, seat, action), rules.timing(action) === 'turn');
  }

  private resume(answer: unknown): void {
    const waiting = this.waiting.pop();
    if (!waiting) throw new Error('An answer was played with no question open');
    const { procedure, question, turnBound } = waiting;
    if (question.kind === 'dice') {
      this.diceRolled += question.sides.length;
      this.effects.rolled = answer as number[];
    }
    if (question.kind === 'nonce') this.effects.dealt = question.seal;
    if (question.kind !== 'choice') this.markShown();
    this.advance(procedure, turnBound, readAnswer(question, answer));
  }

  private advance(procedure: Procedure<G>, turnBound: boolean, answer?: unknown): void {
    const interrupting = this.waiting.length > 0 && !this.rules.outcome(this.state);
    if (turnBound) this.turn = this.stamp.id;
    const next = procedure.next(answer);
    // An interruption that ends the game leaves nothing to go back to.
    if (interrupting && this.rules.outcome(this.state)) this.waiting = [];
    if (!next.done) {
      this.waiting.push({ procedure, question: next.value, raisedBy: this.stamp.id, turnBound });
    }
  }
}

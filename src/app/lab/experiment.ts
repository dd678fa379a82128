import type { Game } from '../../engine/game';
import { generateAnswers } from '../../engine/match/answers';
import { History } from '../../engine/match/history';
import type { Input } from '../../engine/match/match';
import type { Question } from '../../engine/match/question';
import { startOf } from '../../engine/match/start';
import { refusals } from '../../engine/refusals';
import type { GameTypes } from '../../engine/ruleset';
import { type Scenario, ScenarioRun } from '../../engine/scenario';
import { parseInput } from '../../engine/schemas';
import { Dealer, type Sight } from '../../engine/secrets/dealer';
import { Problem, type Text } from '../../engine/text';
import type { ForkedState } from '../../client/fork-state';
import { Reel } from '../replay/reel';

/** A reel that can be played on, by one person who holds every seat and every secret. */
export class Experiment {
  /** A move has been played in place of the scenario's. */
  isEdited = false;
  /** The moves of another version stopped at a question that only these rules ask. */
  needsAnswer = false;
  /** Whether the dealer's answers share the stop of the move before them. */
  private groupsAnswers = true;

  constructor(
    readonly reel: Reel,
    readonly dealer: Dealer,
    /** What a scenario expected and did not find. */
    public failures: Text[] = [],
  ) {}

  /** Each roll and flip has a stop of its own, since their order is what a ruling is about. */
  static ofScenario(game: Game, scenario: Scenario): Experiment {
    const { history, dealer, reports } = new ScenarioRun(game, scenario);
    const reel = new Reel(game, history);
    for (const { moves, refusal } of reports) {
      for (const move of moves) reel.add(move, false);
      if (refusal) reel.addRefusal(refusal);
    }
    reel.seek(0);
    return new Experiment(
      reel,
      dealer,
      reports.flatMap(({ failures }) => failures),
    );
  }

  static ofSetup(game: Game, { setup, secrets }: ForkedState): Experiment {
    const state = startOf(game.rules, parseInput(game.rules.setupSchema, setup));
    const history = new History(game.rules, state);
    return new Experiment(new Reel(game, history), new Dealer(secrets));
  }

  get sight(): Sight {
    return this.dealer.sight([], this.dealer.secrets.openings);
  }

  /** Plays a move at the current stop, in place of what came after. Returns why not, if it is refused. */
  play(input: Input<GameTypes>, time: number, automatic = false): Text | undefined {
    return this.push(input, time, automatic) ?? this.deal(time);
  }

  private push(input: Input<GameTypes>, time: number, automatic: boolean): Text | undefined {
    const { reel } = this;
    const { history } = reel;
    const refusal = history.match.refuse(input);
    if (refusal) return refusal;
    try {
      const stamp = { id: history.moves.length + 1, time };
      reel.add(
        history.push({ input, stamp, device: '', automatic }),
        this.groupsAnswers && automatic && input.kind === 'answer',
      );
    } catch (error) {
      return error instanceof Problem ? error.text : refusals.fault;
    }
    this.isEdited = true;
    return undefined;
  }

  /** Has the dealer turn the cards that the rules ask for. Dice are the player's to pick. */
  deal(time: number): Text | undefined {
    for (const input of generateAnswers(this.reel.history, (one) => this.getDealerAnswer(one))) {
      const refusal = this.push(input, time, true);
      if (refusal) return refusal;
    }
    return undefined;
  }

  /** Replaces the scenario's moves with those that `playMoves` plays, each at a stop of its own. */
  replaceMoves(playMoves: () => void): void {
    this.reel.seek(0);
    this.reel.stops.length = 1;
    this.failures = [];
    this.groupsAnswers = false;
    playMoves();
    this.groupsAnswers = true;
    this.isEdited = false;
  }

  /** The nearest stop in this direction at which a player has something to do. */
  nextDecision(direction: 1 | -1): number {
    const { reel } = this;
    const from = reel.at;
    do reel.seek(reel.at + direction);
    while (
      reel.at > 0 &&
      reel.at < reel.last &&
      this.getDealerAnswer(reel.history.match.question) !== undefined
    );
    const found = reel.at;
    reel.seek(from);
    return found;
  }

  getDealerAnswer(question: Question | undefined): unknown {
    return question && question.kind !== 'dice' ? this.dealer.answer(question) : undefined;
  }
}

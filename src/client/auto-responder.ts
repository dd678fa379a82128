import type { EntryId } from '../engine/log/log';
import { type Answerer, generateAnswers } from '../engine/match/answers';
import type { GameTypes } from '../engine/ruleset';
import type { Dealer } from '../engine/secrets/dealer';
import { decksOf, isSettled } from '../engine/timeline/final-check';
import { tipId } from '../engine/timeline/standing';
import type { LogWriter } from './log-writer';

/** Writes the answers and openings that need no player. Call `respond` within a batch. */
export class AutoResponder<G extends GameTypes> {
  private faultyQuestion: EntryId | undefined;

  constructor(
    private readonly logWriter: LogWriter<G>,
    private readonly dealer: Dealer,
    private readonly usesRealDice: () => boolean,
  ) {}

  respond({ isAfterOwnMove = false } = {}): void {
    this.answerQuestions(isAfterOwnMove);
    this.openDecks();
  }

  private answerQuestions(isAfterOwnMove: boolean): void {
    const { logWriter } = this;
    const { timeline } = logWriter;
    const answer: Answerer = (question) => {
      const needsPlayer =
        question.kind === 'dice'
          ? this.usesRealDice()
          : 'chosen' in question && question.chosen && !isAfterOwnMove;
      const isFaulty = timeline.match.questionId === this.faultyQuestion;
      return needsPlayer || isFaulty || !logWriter.plays(question.seat)
        ? undefined
        : this.dealer.answer(question);
    };
    for (const { value } of generateAnswers(timeline, answer)) {
      const { questionId } = timeline.match;
      if (logWriter.write(logWriter.createAnswer(value, true))) this.faultyQuestion = questionId;
    }
  }

  /** Only after this phone's own confirmation: one in the log could be forged. */
  private openDecks(): void {
    const { logWriter, dealer } = this;
    const { timeline } = logWriter;
    if (dealer.secrets.confirmedAt !== tipId(timeline.standing) || !isSettled(timeline)) return;
    for (const { owner, seal } of decksOf(timeline)) {
      const opening = logWriter.plays(owner) && dealer.sight([owner]).opening(seal);
      if (opening && !timeline.standing.opened[seal])
        logWriter.write({ type: 'open', seal, opening });
    }
  }
}

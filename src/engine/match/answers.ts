import type { GameTypes } from '../ruleset';
import type { Dealer } from '../secrets/dealer';
import type { Match } from './match';
import type { Question } from './question';

export interface AnswerInput {
  kind: 'answer';
  value: unknown;
}

/** Gives the answer to a question, or undefined to leave it to a player. */
export type Answerer = (question: Question) => unknown;

/** Takes dice from `rollDice`, and hidden cards and nonces from `dealer`. It leaves choices open. */
export const createAnswerer =
  (dealer: Dealer, rollDice: (sides: readonly number[]) => number[] | undefined): Answerer =>
  (question) =>
    question.kind === 'dice' ? rollDice(question.sides) : dealer.answer(question);

/** Yields answers until no question is open or `answer` has none. Play each before taking the next. */
export function* generateAnswers<G extends GameTypes>(
  source: { readonly match: Match<G> },
  answer: Answerer,
): Generator<AnswerInput, void> {
  for (let { question } = source.match; question; { question } = source.match) {
    const value = answer(question);
    if (value === undefined) return;
    yield { kind: 'answer', value };
  }
}

// Keeps the versions of a case comparable: the moves made under one are made under all.
import { itemAt } from '../../engine/lists';
import type { Input } from '../../engine/match/match';
import type { Question } from '../../engine/match/question';
import type { GameTypes } from '../../engine/ruleset';
import { dataKey } from '../../engine/secrets/hash';
import type { Experiment } from './experiment';

/** An action, or an answer that is not the dealer's. */
interface Decision {
  input: Input<GameTypes>;
  time: number;
  automatic: boolean;
  /** The question that was open when it was made. */
  questionKey: string | undefined;
  /** How many actions came before it. */
  actionCount: number;
}

interface DecisionLog {
  decisions: Decision[];
  /** The question that is open after the last move. */
  openQuestionKey: string | undefined;
}

const getQuestionKey = (question: Question | undefined): string | undefined =>
  question && dataKey(question);

function readDecisions(experiment: Experiment): DecisionLog {
  const { reel } = experiment;
  const { history } = reel;
  const decisions: Decision[] = [];
  let actionCount = 0;
  for (const { input, stamp, automatic, previous } of reel.stops.flatMap(({ moves }) => moves)) {
    history.goTo(previous);
    const { question } = history.match;
    if (input.kind === 'answer' && experiment.getDealerAnswer(question) !== undefined) continue;
    const questionKey = getQuestionKey(question);
    decisions.push({ input, time: stamp.time, automatic, questionKey, actionCount });
    if (input.kind === 'action') actionCount++;
  }
  history.goTo(reel.stops.at(-1)?.tip);
  const openQuestionKey = getQuestionKey(history.match.question);
  reel.seek(reel.at);
  return { decisions, openQuestionKey };
}

/**
 * Plays the actions of `source` from the start of `target`. Other rules may ask other questions, so
 * an answer is reused only for an identical question: from `source`, or else from `earlier`.
 */
function replayDecisions(target: Experiment, source: DecisionLog, earlier: DecisionLog): void {
  const answers = new Set(
    [...source.decisions, ...earlier.decisions].filter(({ input }) => input.kind === 'answer'),
  );
  const playDecision = ({ input, time, automatic }: Decision): boolean => {
    const refusal = target.play(input, time, automatic);
    if (refusal) target.reel.addRefusal(refusal);
    return !refusal;
  };

  /** Returns false at a question that has no answer, unless it is the one with `stopKey`. */
  function answerQuestions(actionCount: number, stopKey: string | undefined): boolean {
    for (;;) {
      const key = getQuestionKey(target.reel.history.match.question);
      if (key === undefined || key === stopKey) return true;
      const answer = [...answers].find(
        (one) => one.questionKey === key && one.actionCount === actionCount,
      );
      target.needsAnswer = !answer;
      if (!answer || !playDecision(answer)) return false;
      answers.delete(answer);
    }
  }

  const actions = source.decisions.filter(({ input }) => input.kind === 'action');
  const isComplete = actions.every(
    (action) => answerQuestions(action.actionCount, action.questionKey) && playDecision(action),
  );
  if (isComplete) answerQuestions(actions.length, source.openQuestionKey);
}

/**
 * Gives each of `targets` the moves of `source`, and winds it as many moves in as `source` is.
 * `previous` are the experiments that they replace.
 */
export function synchronizeExperiments(
  source: Experiment,
  previous: readonly Experiment[],
  targets: readonly Experiment[],
): void {
  const sourceLog = readDecisions(source);
  targets.forEach((target, index) => {
    const earlierLog = readDecisions(itemAt(previous, index));
    target.replaceMoves(() => replayDecisions(target, sourceLog, earlierLog));
    target.reel.seek(
      source.reel.at === source.reel.last ? Infinity : source.reel.history.moves.length,
    );
  });
}

// The referee for people who play with paper cards: it keeps the figures and the order of play.
import type { Text } from '../../../engine/text';
import { reasons } from '../i18n/reasons';
import { terms } from '../i18n/terms';
import type { Action } from './actions';
import { DECK_SIZE } from './cards';
import { beginOrder, bothPassed, takeTurn } from './order';
import type { PaperSetup } from './setup';
import { both, other, SIDES } from './sides';
import { DECK_FLOOR, MAX_LIFE, type Paper, type PaperStep, STARTING_LIFE } from './state';
import { type Stage, subject } from './types';
import { changeLife, endIfDecided, LOSING_ACCIDENT, sufferAccident } from './vitals';

export const PAPER_STEPS: readonly PaperStep[] = [
  'start',
  'before',
  'battle',
  'check',
  'early',
  'bang',
  'late',
  'after',
  'damage',
];

export const takesTurns = (step: PaperStep): boolean =>
  step !== 'start' && step !== 'battle' && step !== 'check' && step !== 'damage';

export function newPaper({ resume }: PaperSetup): Paper {
  const { round = 1, first = 'sun' } = resume ?? {};
  const players = both((side) => ({
    name: terms.sides[side],
    life: STARTING_LIFE,
    accidents: 0,
    deck: DECK_SIZE,
    ...resume?.players[side],
  }));
  return { mode: 'paper', round, first, players, step: 'start', order: beginOrder(first) };
}

export function refuseOnPaper(paper: Paper, action: Action): Text | undefined {
  switch (action.type) {
    case 'next':
      return undefined;
    case 'resolve':
    case 'pass':
      return takesTurns(paper.step) ? undefined : reasons.notNow;
    case 'accident':
      if (paper.step !== 'check') return reasons.accidentTiming;
      return paper.players[action.who].accidents < LOSING_ACCIDENT ? undefined : reasons.notNow;
    case 'tally': {
      const value = paper.players[action.who][action.what] + action.by;
      return value >= 0 && value <= MAX_LIFE ? undefined : reasons.outOfRange(MAX_LIFE);
    }
    default:
      return reasons.notNow;
  }
}

export function playOnPaper(stage: Stage, paper: Paper, action: Action): void {
  switch (action.type) {
    case 'resolve':
    case 'pass': {
      const type = action.type === 'pass' ? 'passed' : 'resolved';
      stage.emit({ type, ...subject(paper, paper.order.turn) });
      takeTurn(paper.order, action.type);
      if (bothPassed(paper.order)) nextStep(stage, paper);
      break;
    }
    case 'accident':
      sufferAccident(stage, paper, action.who);
      break;
    case 'tally': {
      const { who, what, by } = action;
      const player = paper.players[who];
      if (what === 'life') changeLife(stage, paper, who, player.life + by);
      else stage.emit({ type: 'deck', ...subject(paper, who), amount: (player.deck += by) });
      break;
    }
    default:
      nextStep(stage, paper);
  }
}

/** A loss is judged only here, since what happens at once is entered one figure at a time. */
function nextStep(stage: Stage, paper: Paper): void {
  if (endIfDecided(stage, paper)) return;
  if (paper.step === 'start') {
    for (const side of SIDES.filter((each) => paper.players[each].deck < DECK_FLOOR)) {
      paper.players[side].deck = DECK_FLOOR;
      stage.emit({ type: 'deck', ...subject(paper, side), amount: DECK_FLOOR });
    }
  }
  paper.step = PAPER_STEPS[PAPER_STEPS.indexOf(paper.step) + 1] ?? 'start';
  if (paper.step === 'start') {
    paper.first = other(paper.first);
    stage.emit({ type: 'round', ...subject(paper, paper.first), round: ++paper.round });
  } else {
    stage.emit({ type: 'step', step: paper.step });
  }
  paper.order = beginOrder(paper.first);
}

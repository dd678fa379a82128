import { itemAt, sum } from '../lists';
import { Problem } from '../text';
import { diceOf, evaluate } from './evaluate';
import {
  type Comparator,
  type Dice,
  diceProblems,
  type Formula,
  MAX_DICE,
  splitComment,
  type Target,
} from './notation';
import { parseFormula } from './parser';

export interface Roll {
  /** The formula in plain upper-case characters. */
  notation: string;
  comment: string;
  formula: Formula;
  /** One number per die, left to right. */
  sides: number[];
}

export interface RollResult {
  /** The sum, or the number of successes where a pool has a target. */
  total: number;
  /** Only where a sum is compared. */
  success?: boolean;
  working: string;
}

const COMPARE: Record<Comparator, (a: number, b: number) => boolean> = {
  '=': (a, b) => a === b,
  '<>': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

const meets = (value: number, target: Target): boolean =>
  COMPARE[target.comparator](value, target.value);

/** Reads a formula that may hold no dice at all, such as a card's fixed amount. */
export function parseAmount(typed: string): Roll {
  const { notation, comment } = splitComment(typed);
  const formula = parseFormula(notation);
  const dice = diceIn(formula);
  if (sum(dice.map(({ count }) => count)) > MAX_DICE) throw new Problem(diceProblems.diceCount);
  const sides = dice.flatMap((group) => Array<number>(group.count).fill(group.sides));
  return { notation, comment, formula, sides };
}

/** Reads dice notation as BCDice does, or throws a Problem that says why it is no roll. */
export function parseRoll(typed: string): Roll {
  const roll = parseAmount(typed);
  if (roll.sides.length === 0) throw new Problem(diceProblems.unreadable);
  return roll;
}

export function resolveRoll({ formula }: Roll, faces: readonly number[]): RollResult {
  switch (formula.kind) {
    case 'sum': {
      const { value: total, working } = evaluate(formula.expression, [...faces]);
      return formula.target
        ? { total, success: meets(total, formula.target), working }
        : { total, working };
    }
    case 'pool': {
      const { target } = formula;
      const total = target ? faces.filter((face) => meets(face, target)).length : sum(faces);
      return { total, working: `[${faces.join()}]` };
    }
    case 'd66': {
      const digits = formula.order === 'rolled' ? [...faces] : faces.toSorted((a, b) => a - b);
      if (formula.order === 'descending') digits.reverse();
      return { total: itemAt(digits, 0) * 10 + itemAt(digits, 1), working: `[${faces.join()}]` };
    }
  }
}

function diceIn(formula: Formula): Dice[] {
  if (formula.kind === 'sum') return diceOf(formula.expression);
  return formula.kind === 'pool' ? formula.dice : [{ kind: 'dice', count: 2, sides: 6 }];
}

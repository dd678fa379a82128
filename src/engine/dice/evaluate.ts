import { sum } from '../lists';
import { Problem } from '../text';
import { type Dice, diceProblems, type Expression, type Rounding } from './notation';

export interface Evaluation {
  value: number;
  /** The expression with its dice filled in, such as `8[5,3]+1`. */
  working: string;
}

const ROUND: Record<Rounding, (quotient: number) => number> = {
  floor: Math.floor,
  ceil: Math.ceil,
  // Halves go away from zero, as in BCDice; Math.round alone takes -1.5 to -1.
  nearest: (quotient) => Math.sign(quotient) * Math.round(Math.abs(quotient)),
};
const ROUNDING_SUFFIX: Record<Rounding, string> = { floor: '', ceil: 'U', nearest: 'R' };

/** Every part of an expression, with its dice from left to right. */
export function partsOf(expression: Expression): Expression[] {
  if ('inner' in expression) return [expression, ...partsOf(expression.inner)];
  if (!('left' in expression)) return [expression];
  return [expression, ...partsOf(expression.left), ...partsOf(expression.right)];
}

export const diceOf = (expression: Expression): Dice[] =>
  partsOf(expression).filter((part) => part.kind === 'dice');

/** Works an expression out, taking the faces that it uses off the front of the list. */
export function evaluate(expression: Expression, faces: number[]): Evaluation {
  const { value, working } = compute(expression, faces);
  if (!Number.isSafeInteger(value)) throw new Problem(diceProblems.tooLarge);
  // Adding zero turns -0 into 0.
  return { value: value + 0, working };
}

function compute(expression: Expression, faces: number[]): Evaluation {
  switch (expression.kind) {
    case 'number':
      return { value: expression.value, working: String(expression.value) };
    case 'dice': {
      const rolled = faces.splice(0, expression.count);
      const value = sum(kept(rolled, expression.filter));
      return { value, working: `${value}[${rolled.join()}]` };
    }
    case 'negation': {
      const { value, working } = evaluate(expression.inner, faces);
      return { value: -value, working: `-${working}` };
    }
    case 'brackets': {
      const { value, working } = evaluate(expression.inner, faces);
      return { value, working: `(${working})` };
    }
    default: {
      const left = evaluate(expression.left, faces);
      const right = evaluate(expression.right, faces);
      const suffix = expression.kind === '/' ? ROUNDING_SUFFIX[expression.rounding] : '';
      return {
        value: operate(expression, left.value, right.value),
        working: `${left.working}${expression.kind}${right.working}${suffix}`,
      };
    }
  }
}

function operate(operation: Extract<Expression, { left: unknown }>, a: number, b: number): number {
  switch (operation.kind) {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      return a * b;
    case '/':
      if (b === 0) throw new Problem(diceProblems.divisionByZero);
      return ROUND[operation.rounding](a / b);
  }
}

function kept(faces: number[], filter: Dice['filter']): number[] {
  if (!filter) return faces;
  const fromHighest = filter.kind.endsWith('H');
  const sorted = faces.toSorted((a, b) => (fromHighest ? b - a : a - b));
  return filter.kind.startsWith('K') ? sorted.slice(0, filter.count) : sorted.slice(filter.count);
}

import { Problem } from '../text';
import { evaluate, diceOf } from './evaluate';
import {
  type Comparator,
  type Dice,
  diceProblems,
  type Expression,
  type Filter,
  type Formula,
  MAX_DICE,
  MAX_SIDES,
  type Rounding,
  type Target,
} from './notation';

const COMPARATORS: Record<string, Comparator> = {
  '>=': '>=',
  '=>': '>=',
  '<=': '<=',
  '=<': '<=',
  '<>': '<>',
  '!=': '<>',
  '==': '=',
  '=': '=',
  '<': '<',
  '>': '>',
};
const ROUNDINGS: Record<string, Rounding> = { U: 'ceil', C: 'ceil', R: 'nearest', F: 'floor' };
const FILTERS: Record<string, Filter> = { KH: 'KH', KL: 'KL', DH: 'DH', DL: 'DL' };
const EXTREMES: Record<string, Filter> = { MAX: 'KH', MIN: 'KL' };
const D66_ORDERS = { A: 'ascending', S: 'ascending', D: 'descending', N: 'rolled' } as const;

export function parseFormula(notation: string): Formula {
  const parser = new Parser(notation);
  const formula = parser.formula();
  if (parser.rest) throw new Problem(diceProblems.unreadable);
  return formula;
}

/** Recursive descent. The limit on a notation's length bounds the depth. */
class Parser {
  constructor(public rest: string) {}

  formula(): Formula {
    if (/^D66(?!\d)/.test(this.rest) && this.take('D66')) {
      return { kind: 'd66', order: this.takeOneOf(D66_ORDERS) ?? 'rolled' };
    }
    return this.rest.includes('B')
      ? { kind: 'pool', dice: this.pool(), target: this.target() }
      : { kind: 'sum', expression: this.sum(), target: this.target() };
  }

  private pool(): Dice[] {
    const dice: Dice[] = [];
    do {
      const count = constant(this.term());
      this.expect('B');
      dice.push(makeDice(count, constant(this.term())));
    } while (this.take('+'));
    return dice;
  }

  private target(): Target | undefined {
    const comparator = this.takeOneOf(COMPARATORS);
    return comparator && { comparator, value: constant(this.sum()) };
  }

  private sum(): Expression {
    let left = this.product();
    for (;;) {
      if (this.take('+')) left = { kind: '+', left, right: this.product() };
      else if (this.take('-')) left = { kind: '-', left, right: this.product() };
      else return left;
    }
  }

  private product(): Expression {
    let left = this.signed();
    for (;;) {
      if (this.take('*')) {
        left = { kind: '*', left, right: this.signed() };
      } else if (this.take('/')) {
        const right = this.signed();
        if (diceOf(right).length === 0 && constant(right) === 0) {
          throw new Problem(diceProblems.divisionByZero);
        }
        left = { kind: '/', left, right, rounding: this.takeOneOf(ROUNDINGS) ?? 'floor' };
      } else {
        return left;
      }
    }
  }

  private signed(): Expression {
    if (this.take('-')) return { kind: 'negation', inner: this.signed() };
    return this.take('+') ? this.signed() : this.dice();
  }

  private dice(): Expression {
    const count = this.optionalTerm();
    if (!this.take('D')) return count ?? this.term();
    const sides = count ? this.optionalTerm() : this.term();
    const dice = makeDice(count ? constant(count) : 1, sides ? constant(sides) : 6);
    return { ...dice, filter: this.filter() };
  }

  private filter(): Dice['filter'] {
    const extreme = this.takeOneOf(EXTREMES);
    if (extreme) return { kind: extreme, count: 1 };
    const kind = this.takeOneOf(FILTERS);
    const count = kind && this.optionalTerm();
    return kind && { kind, count: count ? Math.max(0, constant(count)) : 1 };
  }

  private term(): Expression {
    const term = this.optionalTerm();
    if (!term) throw new Problem(diceProblems.unreadable);
    return term;
  }

  private optionalTerm(): Expression | undefined {
    if (this.take('(')) {
      const inner = this.sum();
      this.expect(')');
      return { kind: 'brackets', inner };
    }
    const [digits] = /^\d+/.exec(this.rest) ?? [];
    return digits && this.take(digits) ? { kind: 'number', value: Number(digits) } : undefined;
  }

  private take(token: string): boolean {
    if (!this.rest.startsWith(token)) return false;
    this.rest = this.rest.slice(token.length);
    return true;
  }

  private takeOneOf<Meaning>(meanings: Record<string, Meaning>): Meaning | undefined {
    return Object.entries(meanings).find(([token]) => this.take(token))?.[1];
  }

  private expect(token: string): void {
    if (!this.take(token)) throw new Problem(diceProblems.unreadable);
  }
}

function constant(expression: Expression): number {
  if (diceOf(expression).length > 0) throw new Problem(diceProblems.unreadable);
  return evaluate(expression, []).value;
}

function makeDice(count: number, sides: number): Dice {
  if (count < 1 || count > MAX_DICE) throw new Problem(diceProblems.diceCount);
  if (sides < 1 || sides > MAX_SIDES) throw new Problem(diceProblems.sides);
  return { kind: 'dice', count, sides };
}

import { other, type Side } from './sides';

/** The order of effects: from the first player, in turn, until both pass in a row. */
export interface Order {
  turn: Side;
  passes: number;
}

export const beginOrder = (first: Side): Order => ({ turn: first, passes: 0 });

export function takeTurn(order: Order, deed: 'resolve' | 'pass'): void {
  order.passes = deed === 'pass' ? order.passes + 1 : 0;
  order.turn = other(order.turn);
}

export const bothPassed = (order: Order): boolean => order.passes >= 2;

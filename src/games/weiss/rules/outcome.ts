import { inTurnOrder, type Player, type Result } from './state';
import type { Table } from './types';
import { LOSING_LEVEL, otherSeat } from './vocabulary';

export function finish(table: Table, result: Result): void {
  if (table.state.result) return;
  table.state.result = result;
  table.emit({ type: 'end', result });
}

function lossOf({ zones }: Player): Result['cause'] | undefined {
  if (zones.level.length >= LOSING_LEVEL) return 'level';
  return zones.deck.length + zones.waiting.length === 0 ? 'deck' : undefined;
}

export function checkLoss(table: Table): void {
  const [loser, alsoLost] = inTurnOrder(table.state).filter(lossOf);
  const cause = loser && lossOf(loser);
  if (cause) finish(table, alsoLost ? { cause } : { winner: otherSeat(loser.seat), cause });
}

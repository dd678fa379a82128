import { sum } from '../../../engine/lists';
import type { Card } from './cards';
import { topCardsOf } from './players';
import { other, type Side } from './sides';
import type { Duel } from './state';

/** What one of this side's top cards deals. A card that deals nothing gains nothing. */
export function damageBy(duel: Duel, side: Side, card: Card): number {
  if (card.damage === 0) return 0;
  const boosts = topCardsOf(duel, side).map(({ active }) =>
    active?.holds === 'boost' && active.kind === card.kind ? active.amount : 0,
  );
  return card.damage + sum(boosts) + duel.players[side].thisRound.boost;
}

/** What this side would take if the round's damage were dealt now. */
export function damageTo(duel: Duel, side: Side): number {
  const attacker = other(side);
  const dealt = topCardsOf(duel, attacker).map((card) => damageBy(duel, attacker, card));
  const guards = topCardsOf(duel, side).map(({ active }) =>
    active?.holds === 'guard' ? active.amount : 0,
  );
  return Math.max(0, sum(dealt) - sum(guards) - duel.players[side].thisRound.guard);
}

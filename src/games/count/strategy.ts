import { sum } from '../../engine/lists';
import type { Strategy } from '../../engine/strategy';
import type { Sight } from '../../engine/secrets/dealer';
import { isActorIncomplete } from './restore';
import type { Card } from './rules/cards';
import { rules } from './rules/ruleset';
import { type Combatant, isFighting, type State, type Tactic } from './rules/state';
import { cardIn } from './rules/targeting';
import type { Count } from './rules/types';

const BLOW: Card = { name: '?', cost: 4, target: 'enemy', range: 1, damage: '1D4' };
const STEP: Card = { name: '?', cost: 2, target: 'self', range: 1, move: 2 };

const sideOf = (state: State, side: string): Combatant[] =>
  state.combatants.filter((one) => one.side === side);

/** A side's force grows with both its HP and its turns, so finishing one enemy beats hurting two. */
function forceOf(fighters: Combatant[]): number {
  const standing = fighters.filter(isFighting);
  return 20 + sum(standing.map(({ hp }) => hp)) * sum(standing.map((one) => one.actionValue));
}

/** A card that has not been played is taken for a plain blow, and the last such for a move. */
function imagineHand(one: Combatant, sight: Sight): void {
  const known = one.hand.map((_, slot) => cardIn(one, slot, sight));
  one.hand = known.map(
    (card, slot) => card ?? (slot > 0 && slot === known.lastIndexOf(undefined) ? STEP : BLOW),
  );
  if (typeof one.tactics !== 'string') return;
  const listed = sight.opening(one.tactics)?.value as Tactic[] | undefined;
  one.tactics = listed ?? known.flatMap((card, slot) => (card?.exit ? [] : { slot }));
}

export const strategy: Strategy<Count> = {
  playouts: 320,
  length: (state) => state.round,
  health(state, side) {
    const fighters = sideOf(state, side);
    return sum(fighters.map(({ hp }) => hp)) / sum(fighters.map(({ maxHp }) => maxHp));
  },
  lead: (state, side) =>
    Math.log(
      forceOf(sideOf(state, side)) / forceOf(state.combatants.filter((one) => one.side !== side)),
    ),
  isFarEnough: (state, { round }) => state.round > round + 1,

  /** Running away and giving up are left to a character's own tactics. */
  candidates(state, seat, { sight }) {
    // The bot's own move restores the missing cards first.
    if (isActorIncomplete(state, sight)) return [];
    const cardOf = (who: number, slot: number): Card | undefined => {
      const user = state.combatants[who];
      return user && cardIn(user, slot, sight);
    };
    const plays = rules
      .legalActions(state, seat, sight)
      .map((action) => ({
        action,
        card: action.type === 'play' ? cardOf(action.who, action.slot) : undefined,
      }))
      .filter(({ card }) => card && !card.exit);
    const rank = (card: Card | undefined): number => (card?.damage ? 0 : card?.move ? 2 : 1);
    return plays.sort((a, b) => rank(a.card) - rank(b.card)).map(({ action }) => action);
  },
  imagine(state, sight) {
    for (const one of state.combatants) imagineHand(one, sight);
  },
};

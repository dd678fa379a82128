import { leastBy } from '../../../engine/lists';
import type { Sight } from '../../../engine/secrets/dealer';
import type { Action, ActionOf } from './actions';
import { type Card, isHostile, picksTarget } from './cards';
import { freePlaces, type Place, walk } from './space';
import { actorOf } from './stack';
import {
  type Combatant,
  isBound,
  isFighting,
  isIncapacitated,
  type State,
  type Tactic,
} from './state';
import { cardIn, destinationsOf, playOf, refuseCard, targetsOf } from './targeting';
import { findStatus } from './vitals';

/** What the acting character's priority list says to do. With nobody to act, the count goes on. */
export function byTactics(state: State, sight: Sight): Action {
  const actor = actorOf(state);
  if (!actor) return { type: 'step' };
  const { tactics, hand } = actor;
  const listed = typeof tactics === 'string' ? sight.opening(tactics)?.value : tactics;
  // Without its list, it tries the visible cards in order.
  const list = (listed as Tactic[] | undefined) ?? hand.map((_, slot) => ({ slot }));
  for (const tactic of list) {
    const play = attempt(state, actor, tactic, sight);
    if (play) return play;
  }
  for (const slot of hand.keys()) {
    const play = cardIn(actor, slot, sight)?.move && attempt(state, actor, { slot }, sight);
    if (play) return play;
  }
  return { type: 'pass', who: state.combatants.indexOf(actor) };
}

function attempt(
  state: State,
  actor: Combatant,
  { slot, hpAtMost }: Tactic,
  sight: Sight,
): ActionOf<'play'> | undefined {
  const card = cardIn(actor, slot, sight);
  if (!card || card.cost > actor.value || actor.hp > (hpAtMost ?? 1) * actor.maxHp)
    return undefined;
  const targets = targetsOf(state, actor, card);
  if (refuseCard(state, actor, card, targets)) return undefined;
  const play = playOf(state, actor, slot, sight);

  if (card.move) {
    if (card.target === 'self' && hasEnemyInRange(state, actor, sight)) return undefined;
    play.to = towardsEnemy(state, actor, card);
    if (play.to === undefined) return undefined;
    if (card.target === 'self') return play;
  }
  const useful = targets.filter((target) => wouldMatter(card, target));
  const weakest = leastBy(useful, ({ hp, maxHp }) => (isHostile(card) ? hp : hp / maxHp));
  // A condition on its own HP means that it is looking after itself.
  const target = hpAtMost !== undefined && useful.includes(actor) ? actor : weakest;
  if (target && picksTarget(card)) play.target = state.combatants.indexOf(target);
  return target && play;
}

function wouldMatter(card: Card, target: Combatant): boolean {
  if (card.damage || isIncapacitated(target)) return true;
  if (card.exit) return card.exit !== 'fled' || !isBound(target) || card.cure === true;
  if (card.heal) return target.hp < target.maxHp;
  if (card.cure) return target.statuses.some((status) => status.harmful);
  return card.status !== undefined && !findStatus(target, card.status.name);
}

function hasEnemyInRange(state: State, actor: Combatant, sight: Sight): boolean {
  return actor.hand.some((_, slot) => {
    const card = cardIn(actor, slot, sight);
    return card?.target === 'enemy' && targetsOf(state, actor, card).length > 0;
  });
}

/** The destination with the shortest walk left to an enemy, if it is nearer than standing still. */
function towardsEnemy(state: State, actor: Combatant, card: Card): Place | undefined {
  const enemies = state.combatants.filter(
    (other) => other.side !== actor.side && isFighting(other),
  );
  const from = enemies.map(({ place }) => place);
  const steps = walk(state.space, from, [...freePlaces(state), actor.place]);
  const options = [actor.place, ...destinationsOf(state, actor, card)];
  const best = leastBy(options, (place) => steps.get(place) ?? Infinity);
  return best === actor.place ? undefined : best;
}

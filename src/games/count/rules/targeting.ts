import type { Sight } from '../../../engine/secrets/dealer';
import { type Seal, unseal } from '../../../engine/secrets/seal';
import type { Name, Text } from '../../../engine/text';
import { reasons } from '../i18n/reasons';
import type { ActionOf } from './actions';
import {
  type Card,
  cardSchema,
  getRevivalAmount,
  isHostile,
  isRevivalOnly,
  picksTarget,
} from './cards';
import { getDisplayName } from './names';
import { destinations, distance, type Place } from './space';
import { type Combatant, isBound, isIncapacitated, isPresent, type State } from './state';

/** The card in a slot, if it is open or this sight can see under its seal. */
export function cardIn(combatant: Combatant, slot: number, sight: Sight): Card | undefined {
  const held = combatant.hand[slot];
  // The phone that sealed the card checked it then, and every phone checks it when it is played.
  return typeof held === 'string' ? (sight.opening(held)?.value as Card | undefined) : held;
}

/** One opening is judged, then played, then played again in every simulated fight. It is hashed once. */
const checked = new WeakMap<object, { seal: Seal; salt: string; card: Card | undefined }>();

export function cardPlayed(user: Combatant, { slot, opening }: ActionOf<'play'>): Card | undefined {
  const held = user.hand[slot];
  if (typeof held !== 'string') return held;
  const value = opening?.value;
  if (!opening || typeof value !== 'object' || value === null) return undefined;
  const known = checked.get(value);
  if (known?.seal === held && known.salt === opening.salt) return known.card;
  const card = unseal(held, opening, cardSchema);
  checked.set(value, { seal: held, salt: opening.salt, card });
  return card;
}

/** The action that plays a slot, with the opening that a still sealed card needs. */
export function playOf(
  state: State,
  user: Combatant,
  slot: number,
  sight: Sight,
): ActionOf<'play'> {
  const held = user.hand[slot];
  const opening = typeof held === 'string' ? sight.opening(held) : undefined;
  return { type: 'play', who: state.combatants.indexOf(user), slot, opening };
}

/** Why a card cannot affect this combatant, wherever it stands: a message, or one that takes its name. */
function refuseSubject(
  user: Combatant,
  card: Card,
  target: Combatant,
): Text | ((name: Name) => Text) | undefined {
  if (!isPresent(target)) return reasons.gone;
  if (isHostile(card) === (target.side === user.side)) {
    return isHostile(card) ? reasons.needsEnemy : reasons.needsAlly;
  }
  if (isIncapacitated(target)) return getRevivalAmount(card) ? undefined : reasons.down;
  return isRevivalOnly(card) ? reasons.notDown : undefined;
}

export function refuseTarget(
  state: State,
  user: Combatant,
  card: Card,
  target: Combatant,
): Text | undefined {
  const refusal = refuseSubject(user, card, target);
  if (refusal)
    return typeof refusal === 'function' ? refusal(getDisplayName(state, target)) : refusal;
  const apart = distance(state, user.place, target.place);
  return apart > card.range
    ? reasons.outOfRange(getDisplayName(state, target), apart, card.range)
    : undefined;
}

/** Whom the player may pick, or whom a card with a fixed target affects. */
export function targetsOf(state: State, user: Combatant, card: Card): Combatant[] {
  if (card.target === 'self') return [user];
  return state.combatants.filter((target) =>
    picksTarget(card)
      ? !refuseSubject(user, card, target) &&
        distance(state, user.place, target.place) <= card.range
      : !refuseSubject(user, card, target),
  );
}

export const destinationsOf = (state: State, user: Combatant, card: Card): Place[] =>
  card.move ? destinations(state, user.place, card.move) : [];

/** Why this card cannot be played at all just now. A caller may pass what it has worked out. */
export function refuseCard(
  state: State,
  user: Combatant,
  card: Card,
  targets = targetsOf(state, user, card),
  places = destinationsOf(state, user, card),
): Text | undefined {
  const userFlees = card.exit === 'fled' && (card.target === 'self' || card.target === 'allies');
  if (isBound(user) && (card.move || userFlees)) return reasons.bound(getDisplayName(state, user));
  if (card.move && places.length === 0) return reasons.hemmedIn;
  if (targets.length > 0) return undefined;
  return isRevivalOnly(card) ? reasons.nobodyDown : reasons.noTarget(card.range);
}

/** Every way to play the cards that this sight can see. */
export function playsOf(state: State, user: Combatant, sight: Sight): ActionOf<'play'>[] {
  const plays: ActionOf<'play'>[] = [];
  for (const slot of user.hand.keys()) {
    const card = cardIn(user, slot, sight);
    if (!card) continue;
    const targets = targetsOf(state, user, card);
    const places = destinationsOf(state, user, card);
    if (refuseCard(state, user, card, targets, places)) continue;
    const { type, who, opening } = playOf(state, user, slot, sight);
    for (const picked of picksTarget(card) ? targets : [undefined]) {
      const target = picked && state.combatants.indexOf(picked);
      for (const to of card.move ? places : [undefined]) {
        plays.push({ type, who, slot, target, to, opening });
      }
    }
  }
  return plays;
}

import { resolveRoll } from '../../../engine/dice/roll';
import { itemAt, sum } from '../../../engine/lists';
import { askDice } from '../../../engine/match/ask';
import type { Procedure } from '../../../engine/match/question';
import type { Scene } from '../../../engine/ruleset';
import type { Text } from '../../../engine/text';
import { reasons } from '../i18n/reasons';
import type { ActionOf } from './actions';
import { type Card, getRevivalAmount, MAX_HP, picksTarget, rollOf } from './cards';
import { getDisplayName } from './names';
import { seatOf } from './seats';
import { setValue } from './stack';
import { type Combatant, isBound, isFighting, isIncapacitated, type State } from './state';
import { cardPlayed, destinationsOf, refuseCard, refuseTarget, targetsOf } from './targeting';
import { type Count, type Stage, subject } from './types';
import { giveStatus, heal, hurt, removeStatus } from './vitals';

export function refusePlay(
  state: State,
  user: Combatant,
  play: ActionOf<'play'>,
): Text | undefined {
  const card = cardPlayed(user, play);
  if (!card) return reasons.noSuchCard;
  const targets = targetsPlayedAt(state, user, card, play);
  if (picksTarget(card)) {
    const refusal = targets[0] ? refuseTarget(state, user, card, targets[0]) : reasons.pickTarget;
    if (refusal) return refusal;
  }
  const places = destinationsOf(state, user, card);
  const strays = card.move && !places.includes(play.to ?? -1);
  return (
    refuseCard(state, user, card, targets, places) ?? (strays ? reasons.cannotReach : undefined)
  );
}

function targetsPlayedAt(
  state: State,
  user: Combatant,
  card: Card,
  play: ActionOf<'play'>,
): Combatant[] {
  if (!picksTarget(card)) return targetsOf(state, user, card);
  const picked = state.combatants[play.target ?? -1];
  return picked ? [picked] : [];
}

export function* playCard(scene: Scene<Count>, play: ActionOf<'play'>): Procedure<Count> {
  const { state } = scene;
  const user = itemAt(state.combatants, play.who);
  const card = cardPlayed(user, play);
  if (!card) throw new Error('A refused card was played');
  if (user.hand[play.slot] !== card) scene.markShown();
  user.hand[play.slot] = card;

  const targets = targetsPlayedAt(state, user, card, play);
  const picked = picksTarget(card) ? targets[0] : undefined;
  const actor = subject(state, user);
  scene.emit({
    type: 'play',
    ...actor,
    count: state.count,
    card: card.name,
    target: picked && getDisplayName(state, picked),
  });

  const damage = yield* rollAmount(scene, user, card, card.damage);
  const recoveryAmounts = targets.map((target) =>
    isIncapacitated(target) ? getRevivalAmount(card) : card.heal,
  );
  const recoveryTotals = new Map<string | undefined, number | undefined>();
  for (const amount of new Set([card.heal, card.revive])) {
    if (!recoveryAmounts.includes(amount)) continue;
    recoveryTotals.set(amount, yield* rollAmount(scene, user, card, amount));
  }
  setValue(state, user, user.value - card.cost);
  for (const [index, target] of targets.entries()) {
    affect(scene, card, target, damage, recoveryTotals.get(recoveryAmounts[index]));
  }
  if (card.move && play.to !== undefined) {
    user.place = play.to;
    scene.emit({ type: 'move', ...actor, to: play.to, space: state.space });
  }
  if (user.value < 0 && isFighting(user)) scene.emit({ type: 'debt', ...actor, debt: -user.value });
}

/** One roll serves all of a card's targets. */
function* rollAmount(
  scene: Scene<Count>,
  user: Combatant,
  card: Card,
  amount: string | undefined,
): Procedure<Count, number | undefined> {
  if (amount === undefined) return undefined;
  const roll = rollOf(amount);
  const faces = yield* askDice(scene, seatOf(scene.state, user), roll.sides, card.name);
  const { total } = resolveRoll(roll, faces);
  if (faces.length > 0) scene.emit({ type: 'roll', notation: roll.notation, faces, total });
  return Math.max(0, Math.min(MAX_HP, total));
}

function affect(
  stage: Stage,
  card: Card,
  target: Combatant,
  damage: number | undefined,
  healing: number | undefined,
): void {
  if (damage !== undefined) {
    const { threshold } = card;
    const dealt = damage - (threshold ?? 0);
    if (threshold && dealt <= 0) {
      stage.emit({ type: 'miss', ...subject(stage.state, target), total: damage, threshold });
      return;
    }
    if (!isIncapacitated(target)) {
      const absorbed = Math.min(dealt, sum(target.statuses.map((status) => status.armour ?? 0)));
      hurt(stage, target, dealt - absorbed, { threshold, absorbed });
      if (isIncapacitated(target)) return;
    }
  }
  if (healing !== undefined) heal(stage, target, healing);
  if (!isFighting(target)) return;
  if (card.cure) {
    for (const status of target.statuses) if (status.harmful) removeStatus(stage, target, status);
  }
  if (card.status) giveStatus(stage, target, card.status);
  if (card.exit === 'fled' && isBound(target)) {
    stage.emit({ type: 'cannotFlee', ...subject(stage.state, target) });
  } else if (card.exit) {
    target.presence = card.exit;
    stage.emit({ type: 'exit', ...subject(stage.state, target), how: card.exit });
  }
}

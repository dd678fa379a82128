// What a tap on a card or a position means just now.
import { toast } from '../../../../ui/toast';
import { leastBy } from '../../../../engine/lists';
import type { Text } from '../../../../engine/text';
import { reasons } from '../../i18n/reasons';
import type { Action } from '../../rules/actions';
import { attackKinds, readyAttackers } from '../../rules/attack';
import { isClimax } from '../../rules/cards';
import { refuseCard } from '../../rules/play-card';
import { type Character, characterAt, characterOf, isSame, type Ref } from '../../rules/state';
import { facing, type Seat } from '../../rules/vocabulary';
import type { Chair } from './chair';

/** What a tap on a part of the board would carry out, where it is lit. */
export type Target = (() => void) | undefined;

export const isHeld = (chair: Chair, ref: Ref): boolean =>
  chair.held().some((one) => isSame(one, ref));

export function toggleHeld(chair: Chair, ref: Ref, most: number): void {
  const others = chair.held().filter((one) => !isSame(one, ref));
  chair.setHeld(
    isHeld(chair, ref) ? others : [...others, { seat: ref.seat, card: ref.card }].slice(-most),
  );
}

export function heldCharacter(chair: Chair): Character | undefined {
  const [ref] = chair.held();
  return ref && characterOf(chair.state, ref.seat, ref.card);
}

/** Between attacks, the one whose attacks are on the buttons while nothing is picked up. */
export function nextAttacker(chair: Chair): Character | undefined {
  if (chair.task() !== 'attack' || chair.held().length > 0) return undefined;
  return leastBy(readyAttackers(chair.state), ({ position }) => position);
}

/** Why a card of the hand cannot be picked up now, if it cannot. */
export function refusalFor(chair: Chair, ref: Ref, card = chair.faceOf(ref)): Text | undefined {
  const task = chair.task();
  const isPlaying = task === 'main' || task === 'climax' || task === 'counter';
  return isPlaying && card ? refuseCard(chair.battle.plain(), ref, card) : undefined;
}

export function tapHand(chair: Chair, ref: Ref): void {
  const task = chair.task();
  const refusal = refusalFor(chair, ref);
  if (refusal) toast(refusal);
  if (task === 'mulligan') toggleHeld(chair, ref, Infinity);
  else if (task && task !== 'open' && task !== 'hold' && task !== 'attack')
    toggleHeld(chair, ref, 1);
  else chair.setPeek({ card: ref });
}

/** The clock takes the card that is picked up in the clock phase. */
export function clockTarget(chair: Chair, seat: Seat): Target {
  const [ref] = chair.held();
  if (ref?.seat !== seat || chair.task() !== 'clock') return undefined;
  return () => chair.act({ type: 'clock', card: ref.card });
}

export function climaxTarget(chair: Chair, seat: Seat): Target {
  const [ref] = chair.held();
  if (ref?.seat !== seat || !['main', 'climax'].includes(chair.task() ?? '')) return undefined;
  const isPlayable = isClimax(chair.faceOf(ref)) && !refusalFor(chair, ref);
  return isPlayable ? () => chair.act({ type: 'climax', card: ref.card }) : undefined;
}

export const isReady = (chair: Chair, character: Character): boolean =>
  readyAttackers(chair.state).some((one) => isSame(one, character));

function actionAt(chair: Chair, seat: Seat, position: number): Action | undefined {
  const [task, [ref], moving] = [chair.task(), chair.held(), heldCharacter(chair)];
  if (!task || !ref) return undefined;
  if (moving && seat !== moving.seat) {
    const isFacing = position === facing(moving.position) && isReady(chair, moving);
    const [kind] = isFacing ? attackKinds(chair.state, moving) : [];
    return kind && { type: 'attack', position: moving.position, kind };
  }
  if (task !== 'main' || seat !== chair.me() || moving?.position === position) return undefined;
  if (moving) return { type: 'swap', from: moving.position, to: position };
  const card = chair.faceOf(ref);
  const isPlayable = card?.type === 'character' && !refusalFor(chair, ref, card);
  return isPlayable ? { type: 'play', card: ref.card, position } : undefined;
}

export function targetAt(chair: Chair, seat: Seat, position: number): Target {
  const question = chair.question();
  const prompt = question?.prompt;
  const there = characterAt(chair.state.players[seat], position);
  if (
    prompt?.kind === 'position' &&
    prompt.card.seat === seat &&
    prompt.positions.includes(position)
  ) {
    return () => chair.battle.answer([prompt.positions.indexOf(position)]);
  }
  if (question && prompt?.kind === 'cards' && there) {
    const option = prompt.cards.findIndex((ref) => isSame(ref, there));
    if (option < 0) return undefined;
    return () =>
      question.most === 1 ? chair.battle.answer([option]) : toggleHeld(chair, there, question.most);
  }
  const action = actionAt(chair, seat, position);
  return action && (() => chair.act(action));
}

export function canPickUp(chair: Chair, character: Character): boolean {
  const task = chair.task();
  if (character.seat !== chair.me()) return false;
  return task === 'main' || (isAttacking(chair) && isReady(chair, character));
}

const isAttacking = (chair: Chair): boolean => ['climax', 'attack'].includes(chair.task() ?? '');

/** Why what is picked up cannot go to a position that is not lit. */
function whyNotThere(chair: Chair, ref: Ref): Text {
  const refusal = heldCharacter(chair) ? undefined : refusalFor(chair, ref);
  if (refusal) return refusal;
  return chair.task() === 'mulligan' ? reasons.notNow : reasons.notThere;
}

export function tapPosition(chair: Chair, seat: Seat, position: number): void {
  const there = characterAt(chair.state.players[seat], position);
  const target = targetAt(chair, seat, position);
  const [held] = chair.held();
  if (target) target();
  else if (!there) toast(held ? whyNotThere(chair, held) : reasons.emptyZone);
  else if (canPickUp(chair, there)) toggleHeld(chair, there, 1);
  else if (seat === chair.me() && isAttacking(chair)) toast(reasons.cannotAttack);
  else chair.setPeek({ card: { seat, card: there.card } });
}

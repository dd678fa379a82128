import { en } from '../../../engine/text';
import { ruleAbilities } from './rule-abilities';
import { abilitiesOf, matches } from './queries';
import type { Ability, Trigger } from './script';
import { battleOpponent, characterOf, type Effect, inTurnOrder, isSame, newEffect } from './state';
import { type Player, type Ref, refsTo, type State } from './state';
import type { Cue, Seat } from './vocabulary';

/** More than any real game piles up, and few enough that an endless loop stays cheap. */
const MAX_WAITING = 100;

export interface Moment {
  cue: Cue;
  seat: Seat;
  /** The card that it happens to, if it is about one. */
  card?: number;
  /** The card that a trigger check revealed. */
  revealed?: Ref;
}

function fires(state: State, { on, of, filter }: Trigger, source: Ref, moment: Moment): boolean {
  if (on !== moment.cue) return false;
  const { seat, card } = moment;
  const isOwn = seat === source.seat;
  const isSelf = isOwn && card === source.card;
  const concerns = { self: isSelf, own: isOwn, other: isOwn && !isSelf, foe: !isOwn, any: true };
  // A card in the hand, such as a Backup being used, hears only of what happens to itself.
  const { hand, waiting } = state.players[source.seat].zones;
  if (of !== 'self' && [hand, waiting].some((zone) => zone.includes(source.card))) return false;
  const subject = moment.revealed ?? (card === undefined ? undefined : { seat, card });
  return concerns[of] && (!subject || matches(state, subject, filter));
}

/** The abilities that are listening: on the stage, the climax, an Alarm, and the card concerned. */
function listeners(state: State, player: Player, moment: Moment): [Ref, Ability][] {
  const { stage, climax, clock } = player.zones;
  const concerned = moment.seat === player.seat && moment.card !== undefined ? [moment.card] : [];
  const on = (cards: number[], alarm: boolean): [Ref, Ability][] =>
    refsTo(player, cards).flatMap((ref) =>
      abilitiesOf(state, ref)
        .filter((ability) => (ability.alarm ?? false) === alarm)
        .map((ability): [Ref, Ability] => [ref, ability]),
    );
  return [
    ...on([...new Set([...stage, ...climax, ...concerned])], false),
    ...on(clock.slice(-1), true),
  ];
}

export function effectFor(state: State, source: Ref, ability?: Ability): Effect {
  const opponent = battleOpponent(state, source);
  return newEffect({
    seat: source.seat,
    source: source.card,
    ability,
    position: characterOf(state, source.seat, source.card)?.position,
    opponent: opponent && { seat: opponent.seat, card: opponent.card },
  });
}

export const withoutScript = ({ kind, text }: Ability): Ability => ({ kind, text });

export function addWaiting(state: State, effect: Effect): void {
  if (state.waiting.length < MAX_WAITING) state.waiting.push(effect);
}

/** Sets waiting each automatic ability that fires now. They resolve at the next check timing. */
export function raise(state: State, moment: Moment): void {
  if (state.paper) return;
  for (const player of inTurnOrder(state)) {
    for (const [source, ability] of listeners(state, player, moment)) {
      const trigger = ability.when?.find((one) => fires(state, one, source, moment));
      if (!trigger) continue;
      const effect = effectFor(state, source, trigger.byHand ? withoutScript(ability) : ability);
      // One pause is enough for a hand-run ability that is not an automatic one.
      const isPause = !ability.script && ability.kind !== 'auto';
      if (!isPause || !state.waiting.some((other) => isAlike(other, effect))) {
        addWaiting(state, effect);
      }
    }
  }
  if (moment.cue === 'left' && moment.card !== undefined) {
    const source = { seat: moment.seat, card: moment.card };
    addWaiting(state, effectFor(state, source, ruleAbilities.encore));
  }
}

export const isAlike = (a: Effect, b: Effect): boolean =>
  isSame({ seat: a.seat, card: a.source ?? -1 }, { seat: b.seat, card: b.source ?? -1 }) &&
  en(a.ability?.text ?? '') === en(b.ability?.text ?? '');

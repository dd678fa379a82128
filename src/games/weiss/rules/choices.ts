import { itemAt } from '../../../engine/lists';
import { askChoice } from '../../../engine/match/ask';
import type { Sight } from '../../../engine/secrets/dealer';
import type { Text } from '../../../engine/text';
import { matches } from './queries';
import type { Filter } from './script';
import { type Effect, faceOf, type Ref, type State, zoneOf } from './state';
import type { Prompt, Rule } from './types';
import type { Seat } from './vocabulary';

export function* askOne(seat: Seat, prompt: Prompt, options: number): Rule<number> {
  if (options === 1) return 0;
  return itemAt(yield* askChoice({ seat, prompt, options, least: 1, most: 1 }), 0);
}

export function* askWhether(
  seat: Seat,
  about: Omit<Extract<Prompt, { kind: 'may' }>, 'kind'>,
): Rule<boolean> {
  return (yield* askOne(seat, { kind: 'may', ...about }, 2)) === 1;
}

export function* askPosition(seat: Seat, card: Ref, positions: number[]): Rule<number> {
  const prompt = { kind: 'position', positions, card } as const;
  return itemAt(positions, yield* askOne(seat, prompt, positions.length));
}

export interface CardChoice {
  from: Ref[];
  count: number;
  upTo?: boolean;
  filter?: Filter;
  ask: Text;
  effect?: Effect;
}

/**
 * Has a player choose cards. Where faces are hidden the question is put whatever they are, since
 * silence would tell. The caller checks a filtered hidden card once it is shown.
 */
export function* chooseCards(state: State, seat: Seat, choice: CardChoice): Rule<Ref[]> {
  const { from, count, upTo, filter, ask, effect } = choice;
  const isHidden = from.some((ref) => !faceOf(state, ref));
  const fitting = isHidden ? from : from.filter((ref) => matches(state, ref, filter));
  const cards = count === 1 && !isHidden ? oneOfEach(state, fitting) : fitting;
  const most = Math.min(count, cards.length);
  const least = upTo || (isHidden && filter) ? 0 : most;
  if (most <= 0) return [];
  if (least === cards.length && !isHidden) return cards;

  const suits = (option: number, sight: Sight): boolean => {
    const ref = itemAt(cards, option);
    return matches(state, ref, filter, sight.face(state.players[ref.seat].deck, ref.card));
  };
  const prompt = { kind: 'cards', cards, ask, effect } as const;
  const picked = yield* askChoice({ seat, prompt, options: cards.length, least, most, suits });
  return picked.map((option) => itemAt(cards, option));
}

/** Copies of a card are no choice, except on the stage, where each has a place of its own. */
const oneOfEach = (state: State, refs: Ref[]): Ref[] =>
  refs.filter(
    (ref, index) =>
      (!state.paper && zoneOf(state.players[ref.seat], ref.card) === 'stage') ||
      refs.findIndex((other) => faceOf(state, other)?.code === faceOf(state, ref)?.code) === index,
  );

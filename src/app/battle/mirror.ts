import { createMemo, createProjection, createSignal } from 'solid-js';
import { copyOf } from '../../engine/copy';
import type { History } from '../../engine/match/history';
import type { GameTypes } from '../../engine/ruleset';
import type { Battle } from '../../ui/game-view';

type Mirror = Pick<Battle, 'state' | 'plain' | 'question' | 'waitingFor' | 'seats'>;

export const sameItems = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

/** A history's match made reactive. Call `refresh` after each change to it. */
export function mirrorMatch(history: History<GameTypes>): [mirror: Mirror, refresh: () => void] {
  const [match, setMatch] = createSignal(history.match, { equals: false });
  // The rules change their state in place, so the store is given a copy to compare with the last.
  const plain = createMemo(() => copyOf(match().state) as object);
  const state = createProjection(plain, {}, { key: null });
  const question = createMemo(() => match().question);
  const waitingFor = createMemo(() => match().waitingFor, { equals: sameItems });
  const seats = createMemo(() => match().rules.seats(match().state));

  const refresh = (): void => void setMatch(history.match);
  return [{ state, plain, question, waitingFor, seats }, refresh];
}

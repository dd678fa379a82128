import { type Accessor, createEffect, createMemo, createSignal } from 'solid-js';
import { scheduleTimeout } from '../../../ui/delay';
import type { Battle } from '../../../ui/game-view';
import { COUNTDOWN_MS } from '../rules/state';

const SECOND = 1000;

/** The whole seconds until a table time, so that both phones reach 0 together. */
export function createCountdown(
  battle: Pick<Battle, 'now'>,
  until: Accessor<number | undefined>,
): Accessor<number> {
  const [ticks, setTicks] = createSignal(0);
  const end = createMemo(until);
  const left = createMemo(() => (ticks(), Math.max(0, (end() ?? 0) - battle.now())), {
    equals: false,
  });
  createEffect(left, (ms) =>
    ms > 0
      ? scheduleTimeout(ms % SECOND || SECOND, () => setTicks((count) => count + 1))
      : undefined,
  );
  const seconds = createMemo(() => Math.ceil(Math.min(left(), COUNTDOWN_MS) / SECOND));
  return seconds;
}

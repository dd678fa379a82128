import { type Accessor, createEffect, createMemo, createSignal } from 'solid-js';
import { scheduleTimeout } from '../../ui/delay';

/** True once a condition has held for so long without a break. */
export function createLasted(condition: Accessor<boolean>, ms: number): Accessor<boolean> {
  const holds = createMemo(condition);
  const [lasted, setLasted] = createSignal(false);
  createEffect(holds, (isHolding) => {
    setLasted(false);
    return isHolding ? scheduleTimeout(ms, () => setLasted(true)) : undefined;
  });
  return lasted;
}

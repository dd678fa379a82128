import { type Accessor, createSignal, onCleanup } from 'solid-js';
import { DOUBLE_TAP_MS } from './button';
import { scheduleTimeout } from './delay';

/**
 * True for a moment. A button that appears under the thumb that has just tapped another does nothing
 * meanwhile, so that a double tap cannot reach it.
 */
export function createFresh(): Accessor<boolean> {
  const [isFresh, setFresh] = createSignal(true);
  onCleanup(scheduleTimeout(DOUBLE_TAP_MS, () => setFresh(false)));
  return isFresh;
}

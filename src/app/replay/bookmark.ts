import { useSearchParams } from '@solidjs/router';
import { type Accessor, createEffect } from 'solid-js';
import { scheduleTimeout } from '../../ui/delay';

/** Safari refuses a page that rewrites its address too often, as a scrubber would. */
const SETTLE_MS = 400;

/** Keeps a place in the address, so that a reload returns to it. */
export function createBookmark(place: Accessor<Record<string, number>>): void {
  const [, setSearch] = useSearchParams();
  createEffect(
    place,
    (now) => {
      const { hash } = location;
      // After a navigation the timer can fire before `hashchange` disposes this effect.
      return scheduleTimeout(SETTLE_MS, () => {
        if (location.hash === hash) setSearch(now, { replace: true });
      });
    },
    { defer: true },
  );
}

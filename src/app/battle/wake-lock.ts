import { onCleanup } from 'solid-js';

/** Keeps the screen on while the calling component lives: a phone that sleeps drops its links. */
export function holdWakeLock(): void {
  if (!('wakeLock' in navigator)) return;
  const done = new AbortController();
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);

  function request(): void {
    lock = lock.then((held) =>
      held?.released === false ? held : navigator.wakeLock.request().catch(() => undefined),
    );
  }

  // The browser lets go whenever the page is hidden, and Safari grants it only after a tap.
  for (const type of ['visibilitychange', 'click']) document.addEventListener(type, request, done);
  request();
  onCleanup(() => {
    done.abort();
    void lock.then((held) => held?.release());
  });
}

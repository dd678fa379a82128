/** Within this, a response feels immediate. */
export const AT_ONCE_MS = 100;
/** Longer than this, and a person is waiting. */
export const PATIENCE_MS = 1000;

/** The median time of some work in milliseconds, once the engine has compiled it. */
export function medianMs(work, { runs = 101, warmUps = 20 } = {}) {
  const times = Array.from({ length: warmUps + runs }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return times.slice(warmUps).sort((a, b) => a - b)[runs >> 1];
}

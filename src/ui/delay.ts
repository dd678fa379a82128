/** Runs later. An effect returns the result, which cancels that when the effect runs again. */
export function scheduleTimeout(milliseconds: number, run: () => void): () => void {
  const timer = setTimeout(run, milliseconds);
  return () => clearTimeout(timer);
}

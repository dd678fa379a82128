/** A channel to this browser's other tabs, or undefined where the browser denies one. */
export function openChannel(name: string, onMessage: () => void): BroadcastChannel | undefined {
  try {
    return Object.assign(new BroadcastChannel(name), { onmessage: onMessage });
  } catch {
    return undefined;
  }
}

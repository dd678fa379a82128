import { openChannel } from './tab-channel';

export type LockKind = 'battle' | 'group';

const getPrefix = (kind: LockKind): string => `entaku ${kind} `;

/** The locks that this tab holds without the Web Locks API. */
const fallbackLocks = new Set<{ name: string }>();

/**
 * Makes this tab the one that writes a battle or runs a group, and returns the way to release it.
 * The newest tab wins, since the player is looking at it, and an older one may be frozen.
 */
export function acquireLock(kind: LockKind, id: string, onLost: () => void): Promise<() => void> {
  const name = getPrefix(kind) + id;
  return requestWebLock(name, onLost).catch(() => lockByBroadcast(name, onLost));
}

/** Rejects where Web Locks are absent, or denied because site data is blocked. */
function requestWebLock(name: string, onLost: () => void): Promise<() => void> {
  return new Promise((resolve, reject) => {
    navigator.locks
      .request(name, { steal: true }, () => new Promise<void>((release) => resolve(release)))
      .catch((error: unknown) => {
        const wasStolen = error instanceof DOMException && error.name === 'AbortError';
        if (wasStolen) onLost();
        else reject(new Error(`The Web Lock "${name}" was denied`, { cause: error }));
      });
  });
}

function lockByBroadcast(name: string, onLost: () => void): () => void {
  const lock = { name };
  const channel = openChannel(name, onLost);
  channel?.postMessage(null);
  fallbackLocks.add(lock);
  return () => {
    channel?.close();
    fallbackLocks.delete(lock);
  };
}

/** The ids that any tab of this browser has locked. Without Web Locks, only this tab's. */
export async function listLocked(kind: LockKind): Promise<string[]> {
  const prefix = getPrefix(kind);
  let locks: { name?: string }[];
  try {
    locks = (await navigator.locks.query()).held ?? [];
  } catch {
    locks = [...fallbackLocks];
  }
  return locks.flatMap(({ name }) => (name?.startsWith(prefix) ? name.slice(prefix.length) : []));
}

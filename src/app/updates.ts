import { createSignal } from 'solid-js';
import { Workbox } from 'workbox-window';
import { listLocked } from '../storage/lock';

/** Lockdown Mode and some private windows have no service worker. The app then runs online only. */
const worker = 'serviceWorker' in navigator ? new Workbox('sw.js') : undefined;
const [isWaiting, setWaiting] = createSignal(false);
const [isActive, setActive] = createSignal(false);

/** Whether a new version has been fetched, and waits for the player's word. */
export const updateIsWaiting = isWaiting;

/** Whether the whole app is on this phone, so that it starts offline. */
export const isCached = isActive;

export async function installWorker(): Promise<void> {
  if (!worker) return;
  worker.addEventListener('waiting', () => setWaiting(true));
  void worker.active.then(() => setActive(true));
  // Under a certificate that the phone does not trust this fails, and the app runs online only.
  await worker.register().catch(() => undefined);
}

/** A browser looks by itself only when a page loads, which an installed app seldom does. */
export function lookForUpdate(): void {
  worker?.update().catch(() => undefined);
}

/** Moves to the new version, unless a tab is in a battle: that would lose its links. */
export async function update(): Promise<'updating' | 'in a battle'> {
  if ((await listLocked('battle')).length > 0) return 'in a battle';
  await keepCheckpoints();
  // Only the tab that asked reloads.
  worker?.addEventListener('controlling', () => location.reload());
  worker?.messageSkipWaiting();
  return 'updating';
}

/** New rules never replay an old battle, so each needs its last state written by these. */
export async function keepCheckpoints(): Promise<void> {
  await (await import('./battle/checkpoints')).checkpointAll();
}

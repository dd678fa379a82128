import { createSignal } from 'solid-js';
import { isTable, listGroups } from '../../storage/group-store';
import { listLocked } from '../../storage/lock';

/** Whether the code for links is loaded. A phone with no table starts without it. */
export const [hasSessions, setHasSessions] = createSignal(false, { ownedWrite: true });

/** Reconnects to the table that was used last, unless another tab is running it. */
export async function resumeLastTable(): Promise<void> {
  const last = (await listGroups()).find(({ record }) => isTable(record));
  if (!last || (await listLocked('group')).includes(last.id)) return;
  await (await import('./sessions')).sessions.resumeGroup(last.id);
}

import { createEffect, createRoot, createSignal } from 'solid-js';
import type { GroupSession } from '../../client/group-session';
import { SessionManager } from '../../client/session-manager';
import { loadGame } from '../../games/registry';
import { ensureBattleStore, findBattleStore, retainBattleStore } from '../../storage/battle-stores';
import { getDeviceId } from '../../storage/database';
import { findGroupStore, GroupStore, isTable } from '../../storage/group-store';
import { acquireLock } from '../../storage/lock';
import { deleteBattle, unsavedStores } from '../../storage/records';
import { createBrowserPlatform } from '../../transport/browser';
import { netSettings, preferences } from '../../ui/preferences';
import { setHasSessions } from './resume';

/** This tab's groups and battles. They live above the router, so links outlast every screen. */
export const sessions = new SessionManager({
  platform: createBrowserPlatform(netSettings, () => import('../../sync/signaling-session')),
  usesRealDice: () => preferences.realDice,
  createGroupStore: (id, record) => new GroupStore(id, record),
  lockGroup: (id, onLost) => acquireLock('group', id, onLost),
  ...{ loadGame, getDeviceId, findGroupStore, deleteBattle },
  ...{ findBattleStore, ensureBattleStore, retainBattleStore },
});

const [tracked, setTracked] = createSignal(sessions, { equals: false, ownedWrite: true });
sessions.subscribe(() => setTracked(sessions));

/** Reading the sessions, or a group, through these follows their changes. */
export const trackSessions = tracked;
export const trackGroup = (group: GroupSession): GroupSession => (tracked(), group);

/** The open tables, the last used first. */
export const listOpenTables = (): GroupSession[] =>
  [...tracked().groups.values()]
    .filter(({ record }) => isTable(record))
    .sort((a, b) => b.record.usedAt - a.record.usedAt);

sessions.setOwnName(preferences.name.trim());
createRoot(() =>
  createEffect(
    () => preferences.name.trim(),
    (name) => sessions.setOwnName(name),
  ),
);
setHasSessions(true);

document.addEventListener('visibilitychange', () => {
  if (document.hidden) sessions.saveCheckpoints();
});
addEventListener('online', () => {
  for (const { rejoiner } of sessions.groups.values()) rejoiner?.resetBackoff();
});
addEventListener('beforeunload', (event) => {
  if ([...unsavedStores.values()].some(({ state }) => state === 'failing')) event.preventDefault();
});

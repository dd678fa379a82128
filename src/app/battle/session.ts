import {
  type Accessor,
  createMemo,
  createSignal,
  createStore,
  onCleanup,
  reconcile,
} from 'solid-js';
import type { BattleContent, BattleSession } from '../../client/battle-session';
import type { GroupSession } from '../../client/group-session';
import type { DeviceId } from '../../engine/log/log';
import type { BattleStore, SaveState } from '../../storage/battle-store';
import type { ReplicaPeer } from '../../sync/replica';
import type { MeshStatus } from '../../transport/mesh';

export interface NetStatus extends Pick<MeshStatus, 'room' | 'receiving'> {
  peers: readonly ReplicaPeer[];
}

/** A battle's session made reactive. */
export interface Session {
  source: BattleSession;
  device: DeviceId;
  store: BattleStore;
  /** Absent while the battle is on this phone alone. */
  group: Accessor<GroupSession | undefined>;
  /** A store. */
  net: NetStatus;
  saveState: Accessor<SaveState>;
  content: Accessor<BattleContent>;
  /** True once another tab has taken its table. */
  isClosed: Accessor<boolean>;
}

/** Follows a session for as long as the calling component lives. */
export function createSession(source: BattleSession): Session {
  const { device, store } = source;
  // The session reports at any time, even while the screen is being built.
  const [tracked, setTracked] = createSignal(source, { equals: false, ownedWrite: true });
  function readNet(): NetStatus {
    const { room = 'unavailable', receiving } = source.group?.mesh.status ?? {};
    return structuredClone({ peers: source.peers, room, receiving });
  }
  const [net, setNet] = createStore(readNet());
  let [shownPeers, shownStatus] = [source.peers, source.group?.mesh.status];
  onCleanup(
    source.subscribe(() => {
      setTracked(source);
      if (shownPeers === source.peers && shownStatus === source.group?.mesh.status) return;
      [shownPeers, shownStatus] = [source.peers, source.group?.mesh.status];
      setNet(reconcile(readNet(), 'device'));
    }),
  );
  const select = <Value>(read: () => Value): Accessor<Value> =>
    createMemo(() => (tracked(), read()));
  return {
    ...{ source, device, store, net },
    group: select(() => source.group),
    saveState: select(() => store.state),
    content: select(() => source.content),
    isClosed: select(() => source.isClosed),
  };
}

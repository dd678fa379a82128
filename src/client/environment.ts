import type { Game } from '../engine/game';
import type { DeviceId } from '../engine/log/log';
import type { BattleStore } from '../storage/battle-store';
import type { GroupRecord, GroupStore } from '../storage/group-store';
import type { Platform } from '../transport/platform';

/** All that sessions need from a phone, so that tests can run several phones in one process. */
export interface Environment {
  platform: Platform;
  loadGame: (id: string) => Promise<Game>;
  usesRealDice: () => boolean;
  getDeviceId: () => Promise<DeviceId>;

  findBattleStore: (id: string) => Promise<BattleStore | undefined>;
  ensureBattleStore: (id?: string) => Promise<BattleStore>;
  retainBattleStore: (store: BattleStore) => () => void;
  deleteBattle: (id: string) => Promise<void>;
  findGroupStore: (id: string) => Promise<GroupStore | undefined>;
  createGroupStore: (id: string, record: GroupRecord) => GroupStore;
  /** Makes this tab the one that runs a group, and resolves to the way to release it. */
  lockGroup: (id: string, onLost: () => void) => Promise<() => void>;
}

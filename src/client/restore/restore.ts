import type { Backup, BattleBackup } from '../../storage/backup-file';
import type { ListedGroup } from '../../storage/group-store';
import type { SessionManager } from '../session-manager';
import { type BattleResult, restoreBattle } from './restore-battle';
import {
  chooseIdentity,
  findGroupRecord,
  type GroupResult,
  type Identity,
  restoreGroup,
} from './restore-group';

export interface RestoreResult {
  battles: (BattleResult & Pick<BattleBackup, 'id' | 'record'>)[];
  groups: (GroupResult & ListedGroup)[];
}

/** Merges a backup's battles and groups into a phone's, open or not. It is idempotent. */
export async function restoreSessions(
  sessions: SessionManager,
  { battles, groups }: Pick<Backup, 'battles' | 'groups'>,
): Promise<RestoreResult> {
  const closedGroupIds: string[] = [];
  try {
    return await sessions.runExclusive(async (access) => {
      const identities = new Map<string, Identity>();
      for (const group of groups) {
        const identity = await chooseIdentity(access, group, battles);
        identities.set(group.id, identity);
        const session = access.groups.get(group.id);
        if (!session || session.record.secretKey === identity.secretKey) continue;
        access.closeGroup(group.id);
        closedGroupIds.push(group.id);
      }
      const findGroupDevice = async (id: string): Promise<string | undefined> =>
        (identities.get(id) ?? (await findGroupRecord(access, id)))?.device;

      // Battles first: after an interruption, no group is online without the secrets of its seats.
      const result: RestoreResult = { battles: [], groups: [] };
      for (const battle of battles) {
        const { id, record } = battle;
        result.battles.push({
          id,
          record,
          ...(await restoreBattle(access, battle, findGroupDevice)),
        });
      }
      for (const group of groups) {
        const identity = identities.get(group.id) ?? group.record;
        result.groups.push({ ...group, ...(await restoreGroup(access, group, identity)) });
      }
      return result;
    });
  } finally {
    for (const id of closedGroupIds) await sessions.openGroup(id);
  }
}

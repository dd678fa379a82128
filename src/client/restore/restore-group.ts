import { sameData } from '../../engine/secrets/hash';
import type { BattleBackup } from '../../storage/backup-file';
import type { GroupRecord, ListedGroup } from '../../storage/group-store';
import { ignoreUnavailable } from '../../storage/object-store';
import { type GroupState, listMembers, mergeGroupStates } from '../../sync/group-state';
import { getIdentityKey } from '../admission';
import type { ExclusiveAccess } from '../session-manager';
import { holdsActiveSeat, replayMerged } from './merged-battle';

export type Identity = Pick<GroupRecord, 'device' | 'secretKey'>;

export interface GroupResult {
  change: 'added' | 'updated' | 'none';
  hasBackupIdentity: boolean;
  /** This phone was another member of the group, and is now the backup's. */
  hasSwitchedIdentity: boolean;
}

export const findGroupRecord = async (
  { groups, environment }: ExclusiveAccess,
  id: string,
): Promise<GroupRecord | undefined> =>
  (groups.get(id) ?? (await environment.findGroupStore(id)))?.record;

const isAdmitted = (state: GroupState, { device, secretKey }: Identity): boolean =>
  listMembers(state).some(
    (member) => member.device === device && member.publicKey === getIdentityKey(secretKey),
  );

/**
 * A phone has one identity in a group. It takes the backup's only where that gains an active seat
 * or admission, and never where its own identity holds an active seat.
 */
export async function chooseIdentity(
  access: ExclusiveAccess,
  { id, record: restored }: ListedGroup,
  battles: readonly BattleBackup[],
): Promise<Identity> {
  const local = await findGroupRecord(access, id);
  if (!local || local.secretKey === restored.secretKey) return restored;
  const state = mergeGroupStates(local.state, restored.state);
  if (!isAdmitted(state, restored)) return local;
  if (local.device === restored.device) return restored;

  let gainsSeat = false;
  for (const listing of state.battles) {
    const store = await access.environment.findBattleStore(listing.id);
    const backup = battles.find((battle) => battle.id === listing.id);
    const ownCopy = store?.record.group === id ? store : undefined;
    const timeline = await replayMerged(access.environment, ownCopy, backup);
    if (holdsActiveSeat(timeline, local.device)) return local;
    gainsSeat ||= holdsActiveSeat(timeline, restored.device);
  }
  return gainsSeat || !isAdmitted(state, local) ? restored : local;
}

/** Stores the merged group under `identity`. An open session must already have that identity. */
export async function restoreGroup(
  { groups, environment }: ExclusiveAccess,
  { id, record: restored }: ListedGroup,
  { device, secretKey }: Identity,
): Promise<GroupResult> {
  const session = groups.get(id);
  const store = session?.store ?? (await environment.findGroupStore(id));
  if (!store) {
    await environment.createGroupStore(id, structuredClone(restored)).save();
    return { change: 'added', hasBackupIdentity: true, hasSwitchedIdentity: false };
  }
  const { record } = store;
  // The rejoin data describes links of the identity that is being replaced.
  if (record.device !== device) await store.rejoinStorage.save(undefined).catch(ignoreUnavailable);
  const before = { ...record };
  record.lastSeats = { ...restored.lastSeats, ...record.lastSeats };
  Object.assign(record, { device, secretKey });
  if (session) session.mergeState(restored.state);
  else record.state = mergeGroupStates(record.state, restored.state);
  await store.save();
  return {
    change: sameData(before, record) ? 'none' : 'updated',
    hasBackupIdentity: device === restored.device,
    hasSwitchedIdentity: before.device !== device,
  };
}

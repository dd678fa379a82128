import { base64 } from '@scure/base';
import type { DeviceId } from '../../engine/log/log';
import { Dealer } from '../../engine/secrets/dealer';
import type { Timeline } from '../../engine/timeline/timeline';
import type { BattleBackup } from '../../storage/backup-file';
import type { BattleStore } from '../../storage/battle-store';
import { getApplicableUpdate } from '../../sync/battle-file';
import { applyUpdate, isEmptyUpdate } from '../../sync/doc';
import { mayHoldSecrets } from '../custody';
import type { ExclusiveAccess } from '../session-manager';
import { mergeSecrets } from './merge-secrets';
import { getBattleGroupId, holdsActiveSeat, holdsSeat, replayMerged } from './merged-battle';

export interface BattleResult {
  change: 'added' | 'updated' | 'none';
  /** The backup holds a seat in this unfinished battle, and this phone keeps another identity. */
  hasUnrestoredSeats: boolean;
}

/** This phone's identity in a group once the restore has ended, if it has that group. */
export type GroupDeviceLookup = (groupId: string) => Promise<DeviceId | undefined>;

/** Merges one battle into its store with a single write. */
export async function restoreBattle(
  access: ExclusiveAccess,
  backup: BattleBackup,
  findGroupDevice: GroupDeviceLookup,
): Promise<BattleResult> {
  const { environment } = access;
  const existing = await environment.findBattleStore(backup.id);
  const store = existing ?? (await environment.ensureBattleStore(backup.id));
  const { record, secrets, doc } = store;
  const isEmpty = doc.share.size === 0;
  let replay: Promise<Timeline | undefined> | undefined;
  const getTimeline = (): Promise<Timeline | undefined> =>
    (replay ??= replayMerged(environment, store, backup));

  const backupDevice = backup.record.device;
  const localDevice = isEmpty ? undefined : (record.device ?? (await environment.getDeviceId()));
  const isLocallySeated =
    localDevice !== undefined &&
    localDevice !== backupDevice &&
    holdsSeat(await getTimeline(), localDevice);
  // A copy that this phone has forked must not be sent to the backup's group.
  const groupId =
    getBattleGroupId(backup.id, record) ??
    (isLocallySeated ? undefined : getBattleGroupId(backup.id, backup.record));
  const groupDevice = groupId === undefined ? undefined : await findGroupDevice(groupId);
  const device = groupDevice ?? (isLocallySeated ? localDevice : backupDevice);
  const isBackupIdentity = device === backupDevice;
  const hasUnrestoredSeats =
    !isBackupIdentity && holdsActiveSeat(await getTimeline(), backupDevice);

  const isSameIdentity = localDevice === backupDevice;
  const seals = await listRestorableSeals(store, backup, isSameIdentity, getTimeline);
  const { checkpoint } = backup;
  const hasNewerCheckpoint = checkpoint && (await store.isCheckpointNewer(checkpoint));
  const adoptsDealer = isBackupIdentity && localDevice !== device;
  if (adoptsDealer) access.closeBattle(backup.id);

  // No await until the save: the log and the secrets that it needs are stored together.
  const update = getApplicableUpdate(doc, base64.decode(backup.log));
  const hasNewEntries = !isEmptyUpdate(update);
  const playedAt = Math.max(existing && !isEmpty ? record.playedAt : 0, backup.record.playedAt);
  const summary =
    backup.record.playedAt > record.playedAt || isEmpty ? backup.record.summary : record.summary;
  const { key, openings } = backup.secrets;
  // Another identity's consents are not this phone's. Its openings are kept for a later switch.
  mergeSecrets(secrets, isBackupIdentity ? backup.secrets : { key, openings }, {
    seals,
    adoptsDealer,
  });
  if (adoptsDealer || isEmpty) {
    const { clockOrigin } = backup.record;
    Object.assign(record, { ...backup.record, ...omitUndefined(record), device, clockOrigin });
  }
  if (hasNewerCheckpoint) void store.saveCheckpoint(checkpoint);
  const client = access.battles.get(backup.id)?.client;
  if (hasNewEntries) applyUpdate(doc, update);
  if (seals.length > 0) client?.notifySecretsArrived();
  if (hasNewEntries || hasNewerCheckpoint) {
    record.playedAt = playedAt;
    if (summary && !client)
      record.summary = { ...summary, checkpointed: isEmpty && summary.checkpointed };
  }
  await store.save();

  const isAdded = !existing || (isEmpty && hasNewEntries);
  const isUpdated = hasNewEntries || seals.length > 0 || (adoptsDealer && !isEmpty);
  return { change: isAdded ? 'added' : isUpdated ? 'updated' : 'none', hasUnrestoredSeats };
}

const omitUndefined = (fields: object): object =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

/** The backup's openings that the store lacks, without those that this phone knows to be obsolete. */
async function listRestorableSeals(
  store: BattleStore,
  backup: BattleBackup,
  isSameIdentity: boolean,
  getTimeline: () => Promise<Timeline | undefined>,
): Promise<string[]> {
  const { secrets, doc } = store;
  const missing = Object.entries(backup.secrets.openings).filter(
    ([seal]) => !(seal in secrets.openings),
  );
  if (doc.share.size === 0 || missing.length === 0) return missing.map(([seal]) => seal);

  // The same dealer, later: it deleted them, even if the seat has since returned to this phone.
  const hasDeletedSince =
    isSameIdentity &&
    secrets.key === backup.secrets.key &&
    (secrets.deletedCount ?? 0) > (backup.secrets.deletedCount ?? 0) &&
    isEmptyUpdate(getApplicableUpdate(doc, base64.decode(backup.log)));
  if (hasDeletedSince) return [];

  const timeline = await getTimeline();
  if (!timeline) return missing.map(([seal]) => seal);
  const { holders, exposed } = timeline.standing;
  const custodian = { timeline, dealer: new Dealer(secrets), device: backup.record.device };
  return missing
    .filter(([, { seat }]) => !holders.has(seat) || mayHoldSecrets(custodian, seat))
    .flatMap(([seal]) => (exposed.includes(seal) ? [] : seal));
}

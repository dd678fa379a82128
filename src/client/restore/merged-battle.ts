import { base64 } from '@scure/base';
import type { DeviceId } from '../../engine/log/log';
import { Problem } from '../../engine/text';
import { decksOf } from '../../engine/timeline/final-check';
import type { Timeline } from '../../engine/timeline/timeline';
import type { BattleBackup } from '../../storage/backup-file';
import type { BattleStore } from '../../storage/battle-store';
import type { BattleRecord } from '../../storage/records';
import { BattleDoc } from '../../sync/battle-doc';
import { getApplicableUpdate } from '../../sync/battle-file';
import { applyUpdate, createDoc, encodeDoc } from '../../sync/doc';
import { getGroupId } from '../../transport/invitation';
import { spectate } from '../battle-client';
import type { Environment } from '../environment';

/** A battle of format 1 belongs to the group that its own invitation migrates to. */
export const getBattleGroupId = (id: string, { group, key }: BattleRecord): string | undefined =>
  group ?? (key === undefined ? undefined : getGroupId({ id, key }));

/** Replays both copies of a battle as one, and changes neither. Undefined if these rules cannot. */
export async function replayMerged(
  { loadGame }: Environment,
  store: BattleStore | undefined,
  backup: BattleBackup | undefined,
): Promise<Timeline | undefined> {
  const doc = createDoc(store && encodeDoc(store.doc));
  if (backup) applyUpdate(doc, getApplicableUpdate(doc, base64.decode(backup.log)));
  const { setup } = new BattleDoc(doc, '');
  const checkpoint = (await store?.readCheckpoint()) ?? backup?.checkpoint;
  try {
    return setup && spectate(doc, await loadGame(setup.game), checkpoint)?.timeline;
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}

export const holdsSeat = (timeline: Timeline | undefined, device: DeviceId): boolean =>
  [...(timeline?.standing.holders.values() ?? [])].includes(device);

/** Whether `device` holds a seat, and the game or its final deck check is unfinished. */
export function holdsActiveSeat(timeline: Timeline | undefined, device: DeviceId): boolean {
  if (!timeline || !holdsSeat(timeline, device)) return false;
  const { rules, match, standing } = timeline;
  return (
    !rules.outcome(match.state) || decksOf(timeline).some(({ seal }) => !(seal in standing.opened))
  );
}

import type { Secrets } from '../../engine/secrets/dealer';

const countOpeningsEver = ({ openings, deletedCount = 0 }: Secrets): number =>
  Object.keys(openings).length + deletedCount;

/**
 * Adds the openings of `seals` and the consents in `restored` to `local`, in place, since an open
 * battle's dealer holds that object. With `adoptsDealer`, the backup's identity replaces the local
 * one, so its key and pending requests do too.
 */
export function mergeSecrets(
  local: Secrets,
  restored: Secrets,
  { seals, adoptsDealer }: { seals: readonly string[]; adoptsDealer: boolean },
): void {
  const { openings, releasedTo = [], ...dealer } = structuredClone(restored);
  const everCount = Math.max(countOpeningsEver(local), countOpeningsEver(restored));
  for (const [seal, opening] of Object.entries(openings)) {
    if (seals.includes(seal)) local.openings[seal] ??= opening;
  }
  if (adoptsDealer)
    Object.assign(local, { confirmedAt: undefined, requestedSeats: undefined }, dealer);
  if (dealer.confirmedAt !== undefined) local.confirmedAt ??= dealer.confirmedAt;
  if (releasedTo.length > 0)
    local.releasedTo = [...new Set([...(local.releasedTo ?? []), ...releasedTo])];
  // A salt derives from this count, and must repeat none that either copy has used.
  const missingCount = everCount - countOpeningsEver(local);
  if (missingCount > 0) local.deletedCount = (local.deletedCount ?? 0) + missingCount;
}

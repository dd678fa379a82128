import type { SeatId } from '../../engine/ruleset';
import type { Practice } from '../../storage/records';
import type { BattleClient } from '../../client/battle-client';
import { words } from '../../ui/i18n/words';

export const computerName = words.computer;

/** The phone holds the computer's seats as well as its player's, and deals for both. */
export const isComputers = (
  table: BattleClient,
  practice: Practice | undefined,
  seat: SeatId,
): boolean =>
  practice !== undefined &&
  table.timeline.playerOf(seat) === table.device &&
  table.timeline.seats.some(({ id, side }) => id === seat && side === practice.side);

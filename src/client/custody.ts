// Which secrets a phone may keep, and to whom it may send them.
import type { DeviceId } from '../engine/log/log';
import type { SeatId } from '../engine/ruleset';
import type { Dealer } from '../engine/secrets/dealer';
import type { Timeline } from '../engine/timeline/timeline';

interface Custodian {
  timeline: Timeline;
  dealer: Dealer;
  device: DeviceId;
}

/** Whether this phone plays the seat, or is its teammate. */
export function mayHoldSecrets({ timeline, device }: Custodian, seat: SeatId): boolean {
  if (timeline.playerOf(seat) === device) return true;
  const { holders } = timeline.standing;
  return timeline.seats.some(
    ({ id, teammateOf }) => teammateOf === seat && holders.get(id) === device,
  );
}

/** A phone that asked for a seat, and now holds it, accepts the teammates that the seat has. */
export function acceptTeammates({ timeline, dealer, device }: Custodian): void {
  const { secrets } = dealer;
  const { holders, handovers } = timeline.standing;
  const acquired = secrets.requestedSeats?.filter((seat) => holders.get(seat) === device) ?? [];
  if (acquired.length === 0) return;
  secrets.requestedSeats = secrets.requestedSeats?.filter((seat) => !acquired.includes(seat));
  for (const { seat, via, publicKey } of handovers) {
    if (via !== undefined && acquired.includes(seat)) (secrets.releasedTo ??= []).push(publicKey);
  }
}

/** Deletes this phone's decks that others can read, so that a game goes on only with a new deal. */
export function deleteExposedSecrets({ timeline, dealer }: Custodian): void {
  const { exposed } = timeline.standing;
  if (exposed.length > 0 && !timeline.rules.outcome(timeline.match.state)) {
    dealer.deleteOpenings(exposed);
  }
}

/**
 * Deletes the secrets of seats that other phones now hold. Those due to a successor stay until
 * `SecretTransfer` has its acknowledgement.
 */
export function deleteForeignSecrets(custodian: Custodian): void {
  const { timeline, dealer, device } = custodian;
  const { holders, handovers } = timeline.standing;
  for (const seat of new Set(Object.values(dealer.secrets.openings).map(({ seat }) => seat))) {
    if (!holders.has(seat) || mayHoldSecrets(custodian, seat)) continue;
    if (handovers.some((handover) => handover.seat === seat && handover.from === device)) continue;
    dealer.deleteOpenings(dealer.listSeals(seat));
  }
}

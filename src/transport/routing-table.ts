import { MAX_PHONES } from './limits';
import type { PeerSession } from './peer-session';
import type { PeerStatus } from './peer-status';

/** A forged status from the far future would otherwise outrank every true one. */
const MAX_LEAD_MS = 5000;

/** The latest status of every phone, and the routes to them that follow from those. */
export class RoutingTable {
  private readonly statuses = new Map<string, PeerStatus>();

  constructor(
    private readonly ownDevice: string,
    private readonly isRoutable: (device: string) => boolean,
  ) {}

  getStatus(device: string): PeerStatus | undefined {
    return this.statuses.get(device);
  }

  /** A status from the phone itself outranks a forwarded one. */
  recordStatus(status: PeerStatus, from: PeerSession, live: PeerSession[], now: number): void {
    const { device, issued } = status;
    const isNewer =
      issued > (this.statuses.get(device)?.issued ?? -1) &&
      issued < now + MAX_LEAD_MS &&
      !live.some((neighbour) => neighbour.device === device);
    if (device === from.device || isNewer) this.statuses.set(device, status);
  }

  /** For each phone that can be reached, the neighbour that starts a shortest route to it. */
  findRoutes(live: PeerSession[]): Map<string, PeerSession> {
    const routes = new Map(live.map((neighbour) => [neighbour.device, neighbour]));
    // A Map's iterator visits what is added meanwhile, which makes this a breadth-first search.
    for (const [device, firstHop] of routes) {
      for (const next of this.statuses.get(device)?.neighbours ?? []) {
        const isNew = next !== this.ownDevice && !routes.has(next) && this.isRoutable(next);
        if (isNew && routes.size < MAX_PHONES - 1) routes.set(next, firstHop);
      }
    }
    return routes;
  }

  /** Sends each neighbour this phone's status, and those of the phones that it has no link to. */
  broadcastStatuses(ownStatus: PeerStatus, live: PeerSession[]): void {
    const routes = this.findRoutes(live);
    for (const neighbour of live) {
      neighbour.sendStatus(ownStatus, this.ownDevice);
      for (const [device, firstHop] of routes) {
        const status = this.statuses.get(device);
        const isNeeded = firstHop !== neighbour && !neighbour.reaches(device);
        if (status && isNeeded) neighbour.sendStatus(status, this.ownDevice);
      }
    }
  }
}

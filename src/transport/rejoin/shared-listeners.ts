import type { PortListener, RejoinDriver } from './driver';
import type { Row } from './port-code';

const IDLE_POLL_INTERVAL_MS = 2000;
/** After a sign that a member is sending rows, listeners are read at every tick for this long. */
const ACTIVE_POLL_DURATION_MS = 5000;

/** The listener that new advertisements name, and the earlier ones that absent members still hold. */
export class SharedListeners {
  private readonly referenceCounts = new Map<PortListener, number>();
  private current: PortListener | undefined;
  private creation: Promise<PortListener | undefined> | undefined;
  private isPolling = false;
  private polledAt = -Infinity;
  private activeUntil = -Infinity;
  private checkCount = 0;

  constructor(
    private readonly driver: RejoinDriver,
    private readonly uptime: () => number,
  ) {}

  /** Resolves to undefined if there can be no listener. The spares then still serve for one scan. */
  async acquire(): Promise<PortListener | undefined> {
    if (!this.current && this.driver.canListen) {
      this.current = await (this.creation ??= this.driver.createListener().catch(() => undefined));
      this.creation = undefined;
    }
    const { current, referenceCounts } = this;
    if (current) referenceCounts.set(current, (referenceCounts.get(current) ?? 0) + 1);
    return current;
  }

  release(listener: PortListener): void {
    const count = (this.referenceCounts.get(listener) ?? 0) - 1;
    this.referenceCounts.set(listener, count);
    if (count > 0) return;
    this.referenceCounts.delete(listener);
    listener.close();
    if (listener === this.current) this.invalidate();
  }

  /** Makes the next `acquire` create a listener. */
  invalidate(): void {
    this.current = undefined;
  }

  activatePolling(): void {
    this.activeUntil = this.uptime() + ACTIVE_POLL_DURATION_MS;
  }

  /** Resolves to no rows if no read is due. */
  async pollRows(isAnyMemberAway: boolean): Promise<Row[]> {
    const now = this.uptime();
    const isIdlePollDue = isAnyMemberAway && now - this.polledAt >= IDLE_POLL_INTERVAL_MS;
    if (this.isPolling || !(isIdlePollDue || now < this.activeUntil)) return [];
    this.isPolling = true;
    this.polledAt = now;
    const reads = [...this.referenceCounts.keys()].map((listener) => listener.readRows());
    const results = await Promise.allSettled(reads);
    const rows = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
    this.isPolling = false;
    const checkCount = rows.flat().length;
    if (checkCount !== this.checkCount) this.activatePolling();
    this.checkCount = checkCount;
    return rows;
  }
}

import { pack } from './codec';
import { HEARTBEAT_MS, MAX_PHONES, TICK_MS } from './limits';
import type { Link } from './link';
import { message, type Message, type MessageOf } from './messages';
import { diffStatus, patchStatus, type PeerStatus, type Topic } from './peer-status';
import type { Stamp } from './table-clock';

/** A new link sends a heartbeat on every tick, so that the clocks agree within seconds. */
const QUICK_HEARTBEAT_COUNT = 32;
/** Heartbeats into a silent link are delivered when it revives, and must not look like a flood. */
const MAX_UNANSWERED_HEARTBEATS = 60;
const MAX_STATUSES = MAX_PHONES * 8;

/** A phone at the other end of a link, and the statuses that the two have exchanged. */
export class PeerSession {
  statusReceivedAt = -Infinity;
  private readonly receivedStatuses = new Map<string, PeerStatus>();
  private readonly sentStatuses = new Map<string, PeerStatus>();
  private heartbeatCount = 0;
  private unansweredCount = 0;
  private heartbeatSentAt = -Infinity;

  constructor(
    readonly device: string,
    readonly link: Link,
    /** Of two links between the same two sessions, both ends keep the one of higher rank. */
    readonly identity: { session: number; rank: number },
  ) {}

  get status(): PeerStatus | undefined {
    return this.receivedStatuses.get(this.device);
  }

  /** Whether it is that phone, or says that it has a live link to it. */
  reaches(device: string): boolean {
    return device === this.device || (this.status?.neighbours.includes(device) ?? false);
  }

  send(value: Message): void {
    this.link.send(pack(message, value));
  }

  sendOnTopic(topic: Topic, body: Uint8Array): void {
    this.send({ type: 'topic', topic, body });
  }

  sendHeartbeat(uptime: number, stamp: Stamp): void {
    const interval = this.heartbeatCount < QUICK_HEARTBEAT_COUNT ? 0 : HEARTBEAT_MS - TICK_MS / 2;
    if (this.link.live) this.unansweredCount = 0;
    if (uptime - this.heartbeatSentAt < interval) return;
    if (this.unansweredCount >= MAX_UNANSWERED_HEARTBEATS) return;
    this.heartbeatSentAt = uptime;
    this.heartbeatCount++;
    this.unansweredCount++;
    this.link.sendAtOnce(pack(message, { type: 'heartbeat', ...stamp }));
  }

  sendStatus(status: PeerStatus, sender: string): void {
    const earlier = this.sentStatuses.get(status.device);
    if (earlier === status || !this.link.ready) return;
    this.sentStatuses.set(status.device, status);
    this.send(diffStatus(status, earlier, sender));
  }

  receiveStatus(diff: MessageOf<'status'>, uptime: number): PeerStatus | undefined {
    const device = diff.device ?? this.device;
    const earlier = this.receivedStatuses.get(device);
    if (!earlier && this.receivedStatuses.size >= MAX_STATUSES) return undefined;
    const status = patchStatus(device, earlier, diff);
    this.receivedStatuses.set(device, status);
    if (device === this.device) this.statusReceivedAt = uptime;
    return status;
  }
}

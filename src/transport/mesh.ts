import { type Authenticator, ConnectionManager, type RoutedMessage } from './connection-manager';
import { ConnectionNegotiator } from './connection-negotiator';
import { getGroupId, type Invitation } from './invitation';
import {
  getOutdatedSide,
  HEARTBEAT_MS,
  MAX_PHONES,
  MAX_UNICAST_BYTES,
  TICK_MS,
  WIRE_VERSION,
} from './limits';
import type { Progress } from './link';
import type { MessageOf } from './messages';
import type { PeerSession } from './peer-session';
import {
  isSameDevices,
  listChangedTopics,
  type PeerStatus,
  type Topic,
  type TopicStatus,
} from './peer-status';
import type { Channel, Platform, Room, RoomState } from './platform';
import { RoutingTable } from './routing-table';
import { TableClock } from './table-clock';

export interface Peer {
  device: string;
  route: 'direct' | 'relayed' | 'away';
  mustUpdate?: 'they' | 'we';
}

/** What the layer above does with one topic. */
export interface TopicHandler {
  /** A message from a neighbour. */
  receive?(from: PeerSession, body: Uint8Array): void;
  /** A message to this phone alone, which others may have forwarded. */
  receiveUnicast?(from: string, body: Uint8Array): void;
  onLink?(peer: PeerSession): void;
  /** Read about once a second while a link is up, and sent to every phone. */
  getStatus?(): TopicStatus;
  tick?(): void;
}

export interface MeshOptions {
  device: string;
  invitation: Invitation;
  authenticator: Authenticator;
  /** The phones that belong to the group. */
  listMembers(): string[];
  /** This phone's `Date.now()` at table time 0, as last estimated. */
  clockOrigin: number;
}

export interface MeshStatus {
  peers: readonly Peer[];
  room: RoomState;
  receiving: Progress | undefined;
  /** Whether a phone has refused this one, and none has admitted it since. */
  isRefused: boolean;
  clockOrigin: number;
}

type Addressed = MessageOf<'unicast' | 'negotiation'>;

/** Subscribers are told of a new `clockOrigin` once it has moved this far. */
const ORIGIN_STEP_MS = 50;
/** How long a phone with another wire version is listed after it was last seen. */
const OTHER_VERSION_TTL_MS = 30_000;

/** One phone's links to the rest of its group. It carries topics, and knows nothing of their content. */
export class Mesh {
  status: MeshStatus;

  private readonly clock: TableClock;
  private readonly connections: ConnectionManager;
  private readonly routingTable: RoutingTable;
  private readonly negotiator: ConnectionNegotiator;
  private readonly room: Room;
  private readonly handlers = new Map<Topic, TopicHandler>();
  private readonly otherVersions = new Map<string, { wire: number; seenAt: number }>();
  private readonly subscribers = new Set<() => void>();
  private readonly stopTicking: () => void;
  private ownStatus: PeerStatus | undefined;
  private statusReadAt = -Infinity;
  private isRefused = false;
  private isClosed = false;

  constructor(
    private readonly options: MeshOptions,
    readonly platform: Platform,
  ) {
    const { device, invitation, authenticator, clockOrigin } = options;
    const uptime = (): number => platform.uptime();
    this.status = {
      peers: [],
      room: 'searching',
      receiving: undefined,
      isRefused: false,
      clockOrigin,
    };
    this.clock = new TableClock(uptime(), platform.wallClock() - clockOrigin);
    this.routingTable = new RoutingTable(device, (other) => options.listMembers().includes(other));
    this.connections = new ConnectionManager({
      ...{ device, authenticator, uptime, clock: this.clock, group: getGroupId(invitation) },
      onLink: (peer) => this.handlers.forEach((handler) => handler.onLink?.(peer)),
      onMessage: (from, message) => this.receive(from, message),
      onOtherVersion: (peer, wire) => this.otherVersions.set(peer, { wire, seenAt: uptime() }),
      onRefusal: () => (this.isRefused = true),
    });
    this.negotiator = new ConnectionNegotiator({
      ...{ device, uptime, dialer: platform.dialer },
      send: (to, body) => {
        this.routes.get(to)?.send({ type: 'negotiation', ...this.createHeader(to), body });
        this.room.send(to, body);
      },
      onOpen: (channel) => this.adopt(channel),
    });
    this.room = platform.openRoom({
      invitation,
      me: { device, wire: WIRE_VERSION, session: this.connections.session },
      onSignal: (from, body) => this.negotiate(from, body),
    });
    this.stopTicking = platform.every(TICK_MS, () => this.tick());
    this.publish();
  }

  /** The neighbours whose links are up. */
  get live(): PeerSession[] {
    return this.connections.live;
  }

  /** Every admitted neighbour. What is sent to one whose link is down waits for it to revive. */
  get sessions(): PeerSession[] {
    return this.connections.sessions;
  }

  /** Table time, in whole milliseconds. It never runs backwards. */
  now(): number {
    return this.clock.now(this.platform.uptime());
  }

  /** Moves table time forward to `tableTime`, if it is behind. */
  advanceClock(tableTime: number): void {
    this.clock.reach(tableTime, this.platform.uptime());
  }

  subscribe(listener: () => void): () => void {
    this.subscribers.add(listener);
    return () => this.subscribers.delete(listener);
  }

  /** Returns the way to close the topic. A message on a topic that is not open is dropped. */
  openTopic(topic: Topic, handler: TopicHandler): () => void {
    this.handlers.set(topic, handler);
    this.refreshStatus();
    return () => {
      this.handlers.delete(topic);
      this.refreshStatus();
    };
  }

  /** Has the topics' statuses read at the next tick, without waiting for the heartbeat interval. */
  refreshStatus(): void {
    this.statusReadAt = -Infinity;
  }

  /** The last status that a phone sent, or for this phone the last that it read. */
  getPeerStatus(device: string): PeerStatus | undefined {
    return device === this.options.device ? this.ownStatus : this.routingTable.getStatus(device);
  }

  /** Sends once, through other phones if need be. A message to a phone that is away is lost. */
  sendTo(device: string, topic: Topic, body: Uint8Array): void {
    if (body.length > MAX_UNICAST_BYTES) {
      throw new RangeError(
        `Message of ${body.length} bytes exceeds the limit of ${MAX_UNICAST_BYTES}`,
      );
    }
    this.routes.get(device)?.send({ type: 'unicast', ...this.createHeader(device), topic, body });
  }

  /** Takes over an open channel, such as the one that pairing by QR gives. */
  adopt(channel: Channel): void {
    if (this.isClosed) channel.close();
    else this.connections.addChannel(channel);
  }

  /** Ends the session of a neighbour that is no longer admitted. */
  refuse(peer: PeerSession): void {
    this.connections.refuse(peer.link);
  }

  close(): void {
    this.isClosed = true;
    this.stopTicking();
    this.room.close();
    this.negotiator.close();
    this.connections.close();
  }

  private get routes(): Map<string, PeerSession> {
    return this.routingTable.findRoutes(this.live);
  }

  private tick(): void {
    this.connections.tick();
    if (this.live.length > 0) this.routingTable.broadcastStatuses(this.readOwnStatus(), this.live);
    this.dialUnlinked();
    this.publish();
    for (const handler of this.handlers.values()) handler.tick?.();
  }

  /** A change of links is sent at once, and a change of a topic at most once a heartbeat. */
  private readOwnStatus(): PeerStatus {
    const { ownStatus: last, platform } = this;
    const neighbours = this.live.map(({ device }) => device).sort();
    const hasSameLinks = last !== undefined && isSameDevices(last.neighbours, neighbours);
    if (hasSameLinks && platform.uptime() - this.statusReadAt < HEARTBEAT_MS) return last;

    const topics = new Map<Topic, TopicStatus>();
    for (const [topic, handler] of this.handlers) {
      if (handler.getStatus) topics.set(topic, handler.getStatus());
    }
    if (hasSameLinks && listChangedTopics(topics, last.topics).length === 0) return last;
    this.statusReadAt = platform.uptime();
    this.ownStatus = { device: this.options.device, issued: this.now(), neighbours, topics };
    return this.ownStatus;
  }

  private dialUnlinked(): void {
    const { routes } = this;
    const now = this.platform.uptime();
    const unlinked = new Map<string, number | undefined>();
    for (const device of routes.keys()) unlinked.set(device, undefined);
    for (const { device, wire, session } of this.room.present) {
      if (wire === WIRE_VERSION) unlinked.set(device, session);
      else this.otherVersions.set(device, { wire, seenAt: now });
    }
    for (const [device, { seenAt }] of this.otherVersions) {
      const isExpired = now - seenAt > OTHER_VERSION_TTL_MS;
      if (isExpired || unlinked.has(device)) this.otherVersions.delete(device);
    }
    for (const device of unlinked.keys()) {
      const isLinked = routes.get(device)?.device === device;
      if (isLinked || this.connections.isBanned(device)) unlinked.delete(device);
    }
    this.negotiator.tick(unlinked);

    const members = this.options.listMembers();
    const isMissing = (device: string): boolean =>
      device !== this.options.device && !routes.has(device);
    const isJoining = routes.size === 0 && !members.includes(this.options.device);
    this.room.tick(isJoining || members.some(isMissing));
  }

  private receive(from: PeerSession, message: RoutedMessage): void {
    // A phone that refuses this one sends nothing else.
    this.isRefused = false;
    if (message.type === 'topic') this.handlers.get(message.topic)?.receive?.(from, message.body);
    else if (message.type !== 'status') this.deliver(message);
    else {
      const status = from.receiveStatus(message, this.platform.uptime());
      if (status) this.routingTable.recordStatus(status, from, this.live, this.now());
    }
  }

  private createHeader(to: string): Pick<Addressed, 'from' | 'to' | 'hopsLeft'> {
    return { from: this.options.device, to, hopsLeft: MAX_PHONES };
  }

  private deliver(message: Addressed): void {
    const { from, to, body } = message;
    const hopsLeft = Math.min(message.hopsLeft, MAX_PHONES) - 1;
    if (to !== this.options.device) {
      const next = this.routes.get(to);
      if (hopsLeft > 0 && next?.link.readyToForward) next.send({ ...message, hopsLeft });
    } else if (message.type === 'negotiation') this.negotiate(from, body);
    else this.handlers.get(message.topic)?.receiveUnicast?.(from, body);
  }

  private negotiate(from: string, body: Uint8Array): void {
    if (!this.isClosed && !this.connections.isBanned(from)) this.negotiator.receive(from, body);
  }

  private publish(): void {
    const { routes, status: last } = this;
    const devices = new Set([
      ...this.options.listMembers(),
      ...[...routes.keys(), ...this.otherVersions.keys()].sort(),
    ]);
    devices.delete(this.options.device);
    const peers = [...devices].map((device): Peer => {
      const via = routes.get(device)?.device;
      if (via !== undefined) return { device, route: via === device ? 'direct' : 'relayed' };
      const wire = this.otherVersions.get(device)?.wire;
      return {
        device,
        route: 'away',
        ...(wire !== undefined && { mustUpdate: getOutdatedSide(wire) }),
      };
    });
    const origin = this.platform.wallClock() - this.now();
    const status = {
      peers,
      room: this.room.state,
      receiving: this.live.map(({ link }) => link.receiving).find(Boolean),
      isRefused: this.isRefused,
      clockOrigin: Math.abs(origin - last.clockOrigin) < ORIGIN_STEP_MS ? last.clockOrigin : origin,
    };
    if (JSON.stringify(status) === JSON.stringify(last)) return;
    this.status = status;
    for (const subscriber of this.subscribers) subscriber();
  }
}

export const listReachable = (peers: readonly Peer[]): string[] =>
  peers.filter(({ route }) => route !== 'away').map(({ device }) => device);

import { uint32 } from 'lib0/random';
import { pack, unpack } from './codec';
import { BAN_MS, MAX_PHONES, WIRE_VERSION } from './limits';
import { Link } from './link';
import { anyHello, hello, message, type Hello, type Message } from './messages';
import { PeerSession } from './peer-session';
import type { Channel } from './platform';
import type { TableClock } from './table-clock';

/** Long enough for a phone that has just paired to store the table and start its mesh. */
const HANDSHAKE_TIMEOUT_MS = 30_000;

/** Decides who may link. Credentials are bound to a certificate, so they serve on no other link. */
export interface Authenticator {
  createCredentials(localFingerprint: Uint8Array): Uint8Array;
  admit(device: string, credentials: Uint8Array, remoteFingerprint: Uint8Array): boolean;
}

export type RoutedMessage = Exclude<Message, { type: 'heartbeat' | 'refusal' }>;

export interface ConnectionManagerOptions {
  device: string;
  group: string;
  authenticator: Authenticator;
  clock: TableClock;
  uptime: () => number;
  onLink: (peer: PeerSession) => void;
  onMessage: (from: PeerSession, message: RoutedMessage) => void;
  onOtherVersion: (device: string, wire: number) => void;
  onRefusal: () => void;
}

/** Runs the handshake on new channels, keeps one link to each phone, and sends heartbeats. */
export class ConnectionManager {
  readonly session = uint32();
  private readonly links = new Map<Link, PeerSession | undefined>();
  private readonly bannedAt = new Map<string, number>();
  /** When each link that has no session is closed. Closing at once could lose its last message. */
  private readonly deadlines = new WeakMap<Link, number>();
  private serial = 0;

  constructor(private readonly options: ConnectionManagerOptions) {}

  /** The neighbours whose links are up. */
  get live(): PeerSession[] {
    return this.sessions.filter(({ link }) => link.live);
  }

  get sessions(): PeerSession[] {
    return [...this.links.values()].filter((peer) => peer !== undefined);
  }

  isBanned(device: string): boolean {
    return this.options.uptime() - (this.bannedAt.get(device) ?? -Infinity) < BAN_MS;
  }

  addChannel(channel: Channel): void {
    const { device, group, authenticator, clock, uptime } = this.options;
    const link = new Link(channel, uptime);
    const ownHello: Hello = {
      ...{ wire: WIRE_VERSION, device, group, session: this.session, serial: this.serial++ },
      tableTime: clock.now(uptime()),
      credentials: authenticator.createCredentials(channel.localFingerprint),
    };
    link.sendAtOnce(pack(hello, ownHello));
    this.dropSession(link);

    let hasHello = false;
    link.listen({
      message: (bytes) => {
        if (hasHello) this.receive(link, unpack(message, bytes));
        else this.receiveHello(link, channel, ownHello, bytes);
        hasHello = true;
      },
      closed: (byFault) => {
        const peer = this.links.get(link);
        this.links.delete(link);
        if (peer) clock.forget(peer.device);
        if (peer && byFault) this.bannedAt.set(peer.device, uptime());
      },
    });
  }

  /** Tells a phone that it is not admitted, and sends it nothing more. */
  refuse(link: Link): void {
    const peer = this.links.get(link);
    if (peer) this.options.clock.forget(peer.device);
    link.discardQueue();
    link.sendAtOnce(pack(message, { type: 'refusal' }));
    this.dropSession(link);
  }

  tick(): void {
    const { clock, uptime } = this.options;
    for (const [link, peer] of this.links) {
      if (peer) peer.sendHeartbeat(uptime(), clock.stamp(peer.device, uptime()));
      else if (uptime() > (this.deadlines.get(link) ?? 0)) link.close();
      link.flush();
    }
  }

  close(): void {
    for (const link of this.links.keys()) link.close();
  }

  private dropSession(link: Link): void {
    this.links.set(link, undefined);
    this.deadlines.set(link, this.options.uptime() + HANDSHAKE_TIMEOUT_MS);
  }

  private receiveHello(link: Link, channel: Channel, ownHello: Hello, bytes: Uint8Array): void {
    const { authenticator, clock, uptime, onLink, onOtherVersion } = this.options;
    const header = unpack(anyHello, bytes);
    if (header && header.wire !== ownHello.wire) {
      onOtherVersion(header.device, header.wire);
      return;
    }
    const theirs = unpack(hello, bytes);
    if (theirs?.group !== ownHello.group || theirs.device === ownHello.device) {
      link.close();
      return;
    }

    const { device, session } = theirs;
    const rank = (ownHello.device < device ? ownHello : theirs).serial;
    const rival = this.sessions.find((peer) => peer.device === device);
    const isOutranked = rival?.identity.session === session && rival.identity.rank > rank;
    const isFull = !rival && this.live.length >= MAX_PHONES - 1;
    if (isOutranked || this.isBanned(device)) {
      link.close();
    } else if (
      isFull ||
      !authenticator.admit(device, theirs.credentials, channel.remoteFingerprint)
    ) {
      this.refuse(link);
    } else {
      rival?.link.close();
      const peer = new PeerSession(device, link, { session, rank });
      this.links.set(link, peer);
      clock.reach(theirs.tableTime, uptime());
      onLink(peer);
    }
  }

  private receive(link: Link, received: Message | undefined): void {
    const { clock, uptime, onMessage, onRefusal } = this.options;
    const from = this.links.get(link);
    // Only a phone that this one admits is believed about the table.
    if (!from) return;
    if (!received) link.close({ byFault: true });
    else if (received.type === 'heartbeat') clock.hear(from.device, received, uptime());
    else if (received.type !== 'refusal') onMessage(from, received);
    else {
      link.close();
      onRefusal();
    }
  }
}

import * as Y from 'yjs';
import { bytes, pack, record, union, unpack, type ValueOf } from '../transport/codec';
import { TICK_MS } from '../transport/limits';
import type { Mesh, Peer } from '../transport/mesh';
import type { PeerSession } from '../transport/peer-session';
import { type Counters, covers, isSameCounters, type Topic } from '../transport/peer-status';
import { isAppendOnly } from './update-guard';

const ANSWER_TIMEOUT_MS = 2000;
const TRANSFER_TIMEOUT_MS = 20_000;

/** y-protocols/sync, byte for byte. */
export const syncMessage = union({
  syncStep1: record({ vector: bytes }),
  syncStep2: record({ update: bytes }),
  update: record({ update: bytes }),
});

/** A phone, and how its copy of the document compares with this one's. */
export interface ReplicaPeer extends Peer {
  /** Whether it has this document on screen. */
  isViewing: boolean;
  /** All that this phone has written has reached it. */
  hasMyEntries: boolean;
  /** Known only while both hold exactly the same entries. */
  agreement: 'agrees' | 'differs' | 'unknown';
}

export interface ReplicaOptions {
  doc: Y.Doc;
  device: string;
  mesh: Mesh;
  topic: Topic;
  /** Of the current state: 8 hex digits, if there is a state. Read about once a second. */
  getFingerprint: () => string | undefined;
  isViewing: () => boolean;
  onUnicast?: (from: string, body: Uint8Array) => void;
  onTick?: () => void;
}

/**
 * Keeps one document level with the neighbours' copies. New entries are pushed, once to each phone.
 * Whatever that misses shows in the neighbours' statuses, and is pulled from one of them.
 */
export class Replica {
  private arriving: { from: PeerSession; isPushed: boolean } | undefined;
  private asked: PeerSession | undefined;
  private readonly askedAt = new WeakMap<PeerSession, number>();
  private readonly closeTopic: () => void;

  constructor(private readonly options: ReplicaOptions) {
    const { doc, mesh, topic, getFingerprint, isViewing, onUnicast, onTick } = options;
    doc.on('update', this.push);
    this.closeTopic = mesh.openTopic(topic, {
      receive: (from, body) => this.receive(from, body),
      receiveUnicast: onUnicast,
      getStatus: () => {
        const fingerprint = getFingerprint();
        const digest = fingerprint === undefined ? undefined : parseInt(fingerprint, 16);
        return { counters: this.getVector(), digest, isActive: isViewing() };
      },
      tick: () => {
        this.pull();
        onTick?.();
      },
    });
  }

  /** Every phone that the mesh knows. */
  describePeers(): ReplicaPeer[] {
    const { doc, device, mesh, topic } = this.options;
    const vector = this.getVector();
    // What this phone wrote, under any of the Yjs clients that its reloads have given it.
    const ownArray = doc.share.get(device);
    const written = this.getVector(
      ([first]) => first instanceof Y.Item && first.parent === ownArray,
    );
    const own = mesh.getPeerStatus(device)?.topics.get(topic);
    const ownDigest = own && isSameCounters(own.counters, vector) ? own.digest : undefined;
    return mesh.status.peers.map((peer) => {
      const theirs = mesh.getPeerStatus(peer.device)?.topics.get(topic);
      const current = peer.route === 'away' ? undefined : theirs;
      const isComparable =
        ownDigest !== undefined &&
        current?.digest !== undefined &&
        isSameCounters(current.counters, vector);
      const verdict = current?.digest === ownDigest ? 'agrees' : 'differs';
      return {
        ...peer,
        isViewing: current?.isActive ?? false,
        hasMyEntries: covers(theirs?.counters ?? new Map(), written),
        agreement: isComparable ? verdict : 'unknown',
      };
    });
  }

  close(): void {
    this.options.doc.off('update', this.push);
    this.closeTopic();
  }

  /** The document's own update events hold only what Yjs took in. */
  private readonly push = (update: Uint8Array, origin: unknown): void => {
    const arriving = origin === this ? this.arriving : undefined;
    if (arriving && !arriving.isPushed) return;
    for (const to of this.options.mesh.live) {
      if (arriving ? to.link.readyToForward && this.isRelay(arriving.from, to) : to.link.ready) {
        this.send(to, { type: 'update', update });
      }
    }
  };

  private send(to: PeerSession, message: ValueOf<typeof syncMessage>): void {
    to.sendOnTopic(this.options.topic, pack(syncMessage, message));
  }

  private receive(from: PeerSession, body: Uint8Array): void {
    const message = unpack(syncMessage, body);
    if (message?.type === 'syncStep1') {
      this.answer(from, message.vector);
      return;
    }
    if (!message || !isAppendOnly(message.update)) {
      from.link.close({ byFault: true });
      return;
    }
    if (message.type === 'syncStep2' && from === this.asked) this.asked = undefined;
    this.arriving = { from, isPushed: message.type === 'update' };
    try {
      Y.applyUpdate(this.options.doc, message.update, this);
    } finally {
      this.dropPending();
    }
  }

  private pull(): void {
    const { doc, mesh, topic } = this.options;
    const { live } = mesh;
    const now = mesh.platform.uptime();
    const getWait = (peer: PeerSession): number => now - (this.askedAt.get(peer) ?? -1e9);
    if (this.asked && live.includes(this.asked)) {
      const timeout = this.asked.link.receiving ? TRANSFER_TIMEOUT_MS : ANSWER_TIMEOUT_MS;
      if (getWait(this.asked) < timeout) return;
    }
    const vector = this.getVector();
    // A fresh status may name entries that are still on their way. Taking turns keeps a neighbour
    // that claims what it never sends from starving the rest.
    [this.asked] = live
      .filter(
        ({ statusReceivedAt, link }) => now - statusReceivedAt >= TICK_MS / 2 && !link.receiving,
      )
      .filter(({ status }) => !covers(vector, status?.topics.get(topic)?.counters ?? vector))
      .sort((a, b) => getWait(b) - getWait(a));
    if (!this.asked) return;
    this.askedAt.set(this.asked, now);
    this.send(this.asked, { type: 'syncStep1', vector: Y.encodeStateVector(doc) });
  }

  private answer(to: PeerSession, vector: Uint8Array): void {
    if (!to.link.ready) return;
    this.dropPending();
    try {
      this.send(to, { type: 'syncStep2', update: Y.encodeStateAsUpdate(this.options.doc, vector) });
    } catch {
      to.link.close({ byFault: true });
    }
  }

  /** Of the phones that link two which have no link of their own, the first by id forwards. */
  private isRelay(from: PeerSession, to: PeerSession): boolean {
    if (from.reaches(to.device)) return false;
    const isEarlierRelay = (device: string): boolean =>
      device < this.options.device && to.reaches(device);
    return !from.status?.neighbours.some(isEarlierRelay);
  }

  /**
   * Yjs keeps entries that follow a gap, mixes them into every answer, and lets them take the place
   * of the true ones later. Honest ones are pulled again, so none is kept.
   */
  private dropPending(): void {
    this.options.doc.store.pendingStructs = null;
  }

  /** A Yjs state vector: how many entries of each client this phone holds. */
  private getVector(includes: (structs: (Y.Item | Y.GC)[]) => boolean = () => true): Counters {
    const { store } = this.options.doc;
    const clients = [...store.clients].filter(([, structs]) => includes(structs));
    return new Map(clients.map(([client]) => [client, Y.getState(store, client)]));
  }
}

import { uint32 } from 'lib0/random';
import { Backoff } from '../backoff';
import { pack } from '../codec';
import type { CompactSdp } from '../compact-sdp';
import type { Channel } from '../platform';
import type { Members, RejoinContext } from './context';
import type { PortListener, Spare } from './driver';
import { MAX_SPARES, rejoinMessage, type SpareAnswer } from './messages';
import { decodeRows, type Row, SLOT_COUNT } from './port-code';
import { SharedListeners } from './shared-listeners';
import { SPARE_TTL_MS } from './store';

const OPEN_TIMEOUT_MS = 15_000;
/** Longer than the other phone may wait between two attempts. */
const MUTUAL_OPEN_TIMEOUT_MS = 60_000;
const MIN_RETRY_MS = 2000;
const MAX_RETRY_MS = 120_000;
const MAX_UNACKNOWLEDGED_BATCHES = 2;

/** The connections of one advertisement. */
interface Batch {
  revision: number;
  createdAt: number;
  spares: Spare[];
  unused: Set<Spare>;
  listener: PortListener | undefined;
  isAcknowledged: boolean;
  resend: Backoff;
}

interface Member {
  device: string;
  slot: number;
  /** Undefined without a live direct link. */
  session: number | undefined;
  /** Oldest first. */
  batches: Batch[];
  needsBatch: boolean;
  creation: Promise<void> | undefined;
  retry: Backoff;
  acceptedAt: number;
}

/** The half that stays up: it keeps spares for each member, and completes one when its answer comes. */
export class SparePool {
  private readonly members = new Map<string, Member>();
  private readonly listeners: SharedListeners;
  /** The channels of used spares, with the uptime by which each must open. */
  private readonly deadlines = new Map<Channel, number>();

  constructor(private readonly context: RejoinContext) {
    this.listeners = new SharedListeners(context.driver, context.uptime);
  }

  tick(states: Members): void {
    const now = this.context.uptime();
    this.updateMembers(states, now);
    for (const [channel, deadline] of this.deadlines) if (now > deadline) channel.close();

    const members = [...this.members.values()];
    const linked = members.filter(({ session }) => session !== undefined);
    // One batch at a time, so that joining a large group causes no burst.
    if (members.every(({ creation }) => creation === undefined)) {
      const due = linked.find((member) => member.retry.isDue(now) && this.isOutdated(member, now));
      if (due) void this.renewBatch(due);
    }
    for (const member of linked) this.advertise(member);

    const isAnyAway = members.some(({ device }) => states.get(device)?.route === 'away');
    void this.listeners.pollRows(isAnyAway).then((rows) => {
      if (rows.length > 0) for (const member of members) this.acceptRows(member, rows);
    });
  }

  acknowledge(device: string, revision: number): void {
    const member = this.members.get(device);
    const batch = member?.batches.at(-1);
    if (!member || batch?.revision !== revision) return;
    batch.isAcknowledged = true;
    this.discardBatches(member, (other) => other !== batch);
  }

  /** Resolves to whether a channel opened. Returns undefined if `answers` fit no unused spare. */
  acceptAnswers(device: string, answers: readonly SpareAnswer[]): Promise<boolean> | undefined {
    const member = this.members.get(device);
    const sample = this.getSample(device);
    if (!member || !sample) return undefined;
    for (const spare of member.batches.flatMap(({ unused }) => [...unused])) {
      const ice = answers.find((answer) => answer.spare === spare.sdp.ufrag)?.ice;
      if (!ice) continue;
      member.acceptedAt = this.context.uptime();
      // The member may reload again at once, so its next spares must be ready when the link opens.
      return this.openSpare(member, spare, OPEN_TIMEOUT_MS, async () => {
        await this.renewBatch(member);
        await spare.accept({ ...ice, fingerprint: sample.fingerprint }, 'passive');
      });
    }
    return undefined;
  }

  /**
   * For two phones that have not reloaded: each takes the other's first spare as the answer to its
   * own, so neither has anything to send. ICE resolves the conflict of roles.
   */
  connectSpares(device: string): void {
    const member = this.members.get(device);
    const batch = member?.batches.findLast(({ isAcknowledged }) => isAcknowledged);
    const spare = batch?.spares[0];
    const theirs = this.getSample(device);
    if (!member || !spare || !theirs || !batch.unused.has(spare)) return;
    const remoteSetup = device < this.context.device ? 'active' : 'passive';
    void this.openSpare(member, spare, MUTUAL_OPEN_TIMEOUT_MS, () =>
      spare.accept(theirs, remoteSetup),
    );
  }

  close(): void {
    this.updateMembers(new Map(), this.context.uptime());
    for (const channel of this.deadlines.keys()) channel.close();
  }

  /** A member's own spare shows its fingerprint, and the format of its browser's credentials. */
  private getSample(device: string): CompactSdp | undefined {
    return this.context.store.getAdvertisement(device)?.spares[0];
  }

  private updateMembers(states: Members, now: number): void {
    for (const member of this.members.values()) {
      const state = states.get(member.device);
      this.discardBatches(member, ({ createdAt }) => !state || now - createdAt > SPARE_TTL_MS);
      if (state?.route === 'direct') continue;
      member.session = undefined;
      const isEmpty = member.batches.length === 0 && !member.creation;
      if (!state || isEmpty) this.members.delete(member.device);
    }
    for (const [device, state] of states) {
      if (state.route !== 'direct') continue;
      const member = this.members.get(device) ?? this.addMember(device);
      if (!member || member.session === state.session) continue;
      // The link may have been down because this phone lost its sockets, which no event reports.
      if (now - member.acceptedAt > OPEN_TIMEOUT_MS) {
        member.needsBatch = true;
        if (!this.hasOtherLink(member)) this.listeners.invalidate();
      }
      member.session = state.session;
    }
  }

  private addMember(device: string): Member | undefined {
    const usedSlots = new Set([...this.members.values()].map(({ slot }) => slot));
    const slot = Array.from({ length: SLOT_COUNT }).findIndex((_, index) => !usedSlots.has(index));
    if (slot < 0) return undefined;
    const member: Member = {
      device,
      slot,
      session: undefined,
      batches: [],
      needsBatch: true,
      creation: undefined,
      retry: new Backoff(MIN_RETRY_MS, MAX_RETRY_MS),
      acceptedAt: -Infinity,
    };
    this.members.set(device, member);
    return member;
  }

  private hasOtherLink(member: Member): boolean {
    return [...this.members.values()].some(
      (other) => other !== member && other.session !== undefined,
    );
  }

  /** A member that reloads while it rejoins uses up a spare. It needs a second, here or elsewhere. */
  private getSpareCount(member: Member): number {
    return this.hasOtherLink(member) ? 1 : MAX_SPARES;
  }

  private isOutdated(member: Member, now: number): boolean {
    const batch = member.batches.at(-1);
    if (member.needsBatch || !batch) return true;
    return (
      batch.unused.size < this.getSpareCount(member) || now - batch.createdAt > SPARE_TTL_MS / 2
    );
  }

  private renewBatch(member: Member): Promise<void> {
    return (member.creation ??= this.createBatch(member).then(() => {
      member.creation = undefined;
      const isRemoved = this.members.get(member.device) !== member;
      const latest = member.batches.slice(-MAX_UNACKNOWLEDGED_BATCHES);
      this.discardBatches(
        member,
        (batch) => isRemoved || !(batch.isAcknowledged || latest.includes(batch)),
      );
      if (member.session !== undefined) this.advertise(member);
    }));
  }

  private async createBatch(member: Member): Promise<void> {
    const { driver, store, uptime } = this.context;
    member.needsBatch = false;
    const creations = Array.from({ length: this.getSpareCount(member) }, async () =>
      driver.createSpare(await store.getCertificate(), () => this.listeners.activatePolling()),
    );
    try {
      const spares = await Promise.all(creations);
      const listener = await this.listeners.acquire();
      member.batches.push({
        revision: uint32(),
        createdAt: uptime(),
        spares,
        unused: new Set(spares),
        listener,
        isAcknowledged: false,
        resend: new Backoff(MIN_RETRY_MS, MAX_RETRY_MS),
      });
      member.retry = new Backoff(MIN_RETRY_MS, MAX_RETRY_MS);
    } catch {
      // The phone has no network, or the browser allows no more connections.
      for (const result of await Promise.allSettled(creations)) {
        if (result.status === 'fulfilled') result.value.channel.close();
      }
      member.needsBatch = true;
      member.retry.tried(uptime());
    }
  }

  private discardBatches(member: Member, shouldDiscard: (batch: Batch) => boolean): void {
    for (const batch of member.batches.filter(shouldDiscard)) {
      member.batches.splice(member.batches.indexOf(batch), 1);
      for (const { channel } of batch.unused) channel.close();
      if (batch.listener) this.listeners.release(batch.listener);
    }
  }

  private advertise({ device, slot, batches, needsBatch, creation }: Member): void {
    const now = this.context.uptime();
    const batch = batches.at(-1);
    if (!batch || batch.isAcknowledged || needsBatch || creation || !batch.resend.isDue(now))
      return;
    batch.resend.tried(now);
    const { revision } = batch;
    const spares = batch.spares.map(({ sdp }) => sdp);
    const listener = batch.listener?.ports;
    this.context.send(
      device,
      pack(rejoinMessage, { type: 'advertisement', revision, slot, spares, listener }),
    );
  }

  private acceptRows({ device, slot, batches }: Member, rows: Row[]): void {
    const sample = this.getSample(device);
    if (!sample) return;
    for (const { sdp } of batches.flatMap(({ unused }) => [...unused])) {
      const credentials = decodeRows(rows, sample, { slot, key: sdp.password });
      if (!credentials) continue;
      // The spare learns the member's address from the checks that it receives.
      void this.acceptAnswers(device, [
        { spare: sdp.ufrag, ice: { ...credentials, candidates: [] } },
      ]);
    }
  }

  private async openSpare(
    member: Member,
    spare: Spare,
    timeoutMs: number,
    accept: () => Promise<void>,
  ): Promise<boolean> {
    const { channel } = spare;
    for (const { unused } of member.batches) unused.delete(spare);
    this.deadlines.set(channel, this.context.uptime() + timeoutMs);
    accept().catch(() => channel.close());
    const isOpen = await channel.opened;
    this.deadlines.delete(channel);
    if (isOpen) this.context.onOpen(channel);
    return isOpen;
  }
}

import { utf8 } from '@scure/base';
import * as v from 'valibot';
import type { GroupRecord, GroupStore } from '../storage/group-store';
import {
  type BattleListing,
  createAdmission,
  createRotation,
  diffGroupStates,
  EMPTY_GROUP_STATE,
  type GroupState,
  groupStateSchema,
  listMembers,
  type Member,
  mergeGroupStates,
} from '../sync/group-state';
import { createRandomText, type Invitation } from '../transport/invitation';
import { listReachable, Mesh } from '../transport/mesh';
import type { PeerSession } from '../transport/peer-session';
import type { Topic } from '../transport/peer-status';
import type { Platform } from '../transport/platform';
import { attachRejoiner } from '../transport/rejoin/attach';
import type { Rejoiner } from '../transport/rejoin/rejoiner';
import {
  type Claim,
  createCredentials,
  createSecretKey,
  evaluateClaim,
  getIdentityKey,
  getToken,
  listRecentTokens,
  verifyCredentials,
} from './admission';

const GROUP_TOPIC = 0;
const REJOIN_TOPIC = 1;
const FIRST_BATTLE_TOPIC = 2;
/** Five bytes in a message. Battle ids are random, so two of 1,000 collide once in 70,000 tables. */
const TOPIC_COUNT = 2 ** 35 - FIRST_BATTLE_TOPIC;

const stateMessageSchema = v.pipe(v.string(), v.parseJson(), groupStateSchema);

export function getBattleTopic(battleId: string): Topic {
  return (
    FIRST_BATTLE_TOPIC +
    utf8.decode(battleId).reduce((sum, byte) => (sum * 131 + byte) % TOPIC_COUNT, 0)
  );
}

/** A group that this phone has yet to be admitted to, or with `isFounder` one that it starts. */
export function createGroupRecord(
  { token, ...invitation }: Invitation,
  options: { device: string; wallClock: number; clockOrigin: number; isFounder: boolean },
): GroupRecord {
  const { device, wallClock, clockOrigin, isFounder } = options;
  const secretKey = createSecretKey();
  const founder = createAdmission(EMPTY_GROUP_STATE, {
    device,
    publicKey: getIdentityKey(secretKey),
  });
  return {
    ...{ invitation, joinToken: token, device, secretKey, clockOrigin },
    ...{ createdAt: wallClock, usedAt: wallClock, deletedBattles: [], lastSeats: {} },
    state: mergeGroupStates(EMPTY_GROUP_STATE, isFounder ? founder : {}),
  };
}

/** One group, to players a table, on this phone: its mesh, its members and its list of battles. */
export class GroupSession {
  readonly id: string;
  readonly record: GroupRecord;
  readonly mesh: Mesh;
  readonly rejoiner: Rejoiner | undefined;
  /** By listed battle: the phones in reach that have it on screen. */
  viewers: ReadonlyMap<string, string[]> = new Map();

  private readonly claims = new Map<string, Claim>();
  private readonly listeners = new Set<() => void>();
  private readonly releaseStore: () => void;
  private battlesByTopic = new Map<Topic, string>();
  private ownName: string | undefined;

  constructor(
    readonly store: Pick<
      GroupStore,
      'id' | 'record' | 'save' | 'retain' | 'delete' | 'rejoinStorage'
    >,
    platform: Platform,
  ) {
    const { id, record } = store;
    const { device, invitation, clockOrigin } = record;
    this.id = id;
    this.record = record;
    this.releaseStore = store.retain();
    const listDevices = (): string[] => this.members.map((member) => member.device);
    this.mesh = new Mesh(
      {
        ...{ device, invitation, clockOrigin },
        listMembers: listDevices,
        authenticator: {
          createCredentials: (fingerprint) => createCredentials(record, fingerprint),
          admit: (...credentials) => this.admit(verifyCredentials(record, ...credentials)),
        },
      },
      platform,
    );
    this.mesh.openTopic(GROUP_TOPIC, {
      onLink: (peer) => this.sendState(peer, record.state),
      receive: (from, body) => this.receiveState(from, body),
      tick: () => this.updateViewers(),
    });
    this.rejoiner = attachRejoiner(this.mesh, {
      device,
      topic: REJOIN_TOPIC,
      storage: store.rejoinStorage,
      listMembers: listDevices,
    });
    this.mesh.subscribe(() => {
      if (record.clockOrigin !== this.mesh.status.clockOrigin) void store.save();
      record.clockOrigin = this.mesh.status.clockOrigin;
      this.notify();
    });
    this.indexBattles();
  }

  get members(): Member[] {
    return listMembers(this.record.state);
  }

  get isMember(): boolean {
    return this.members.some(({ device }) => device === this.record.device);
  }

  get hasCompany(): boolean {
    return listReachable(this.mesh.status.peers).length > 0;
  }

  /** The invitation that admits a new phone now. */
  get invitation(): Invitation {
    const { invitation, state, joinToken } = this.record;
    const token = this.isMember ? getToken(state.rotations) : joinToken;
    return { ...invitation, ...(token && { token }) };
  }

  /** The battle that was started last. */
  get currentBattle(): BattleListing | undefined {
    return this.record.state.battles.at(-1);
  }

  findListing(battleId: string): BattleListing | undefined {
    return this.record.state.battles.findLast(({ id }) => id === battleId);
  }

  /** Of two that were started at once, the earlier. */
  findRematch(battleId: string): BattleListing | undefined {
    return this.record.state.battles.find(({ previous }) => previous === battleId);
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Takes in an invitation to this group, which may be newer than this phone's state. */
  acceptInvitation({ token, signalling }: Invitation): void {
    const { record } = this;
    record.invitation.signalling = signalling ?? record.invitation.signalling;
    if (!this.isMember || !listRecentTokens(record.state).includes(token)) record.joinToken = token;
    void this.store.save();
  }

  listBattle(listing: Omit<BattleListing, 'listedAt' | 'listedBy'>): void {
    const listedAt = Math.max(this.mesh.now(), (this.currentBattle?.listedAt ?? 0) + 1);
    this.update({ battles: [{ ...listing, listedAt, listedBy: this.record.device }] });
  }

  rename(text: string): void {
    this.update({ name: this.createLabel(text, this.record.state.name) });
  }

  /** It is kept until this phone is a member, if it is not yet. */
  setOwnName(text: string): void {
    this.ownName = text;
    const own = this.members.find(({ device }) => device === this.record.device);
    if (!own || (own.name?.text ?? '') === text) return;
    this.update({ members: [{ ...own, name: this.createLabel(text, own.name) }] });
  }

  /** Every earlier invitation stops admitting. The members stay, those who are away too. */
  resetInvitation(): void {
    this.update(createRotation(this.record.state, createRandomText(16)));
  }

  /** It also resets the invitation, which that phone knows. */
  removeMember(device: string): void {
    this.update(createRotation(this.record.state, createRandomText(16), device));
  }

  /** Merges a state that came from no link, such as a backup's. */
  mergeState(state: GroupState): void {
    this.update(state);
  }

  /** Changes what only this phone keeps about the group. */
  updateRecord(
    change: Partial<Pick<GroupRecord, 'usedAt' | 'deletedBattles' | 'lastSeats'>>,
  ): void {
    Object.assign(this.record, change);
    void this.store.save();
    this.notify();
  }

  close(): void {
    this.releaseStore();
    this.rejoiner?.close();
    this.mesh.close();
  }

  private createLabel(text: string, earlier: GroupState['name']): GroupState['name'] {
    return { text, time: Math.max(this.mesh.now(), (earlier?.time ?? 0) + 1) };
  }

  private admit(claim: Claim | undefined): boolean {
    const change = claim && evaluateClaim(this.record, claim);
    if (!claim || !change) return false;
    this.claims.set(claim.device, claim);
    this.update(change);
    return true;
  }

  private update(change: Partial<GroupState>, source?: PeerSession): void {
    const { record } = this;
    const before = record.state;
    record.state = mergeGroupStates(before, change);
    // First, so that a phone that the change removes is not sent the change.
    this.reviewSessions();
    const diff = diffGroupStates(before, record.state);
    if (!diff) return;
    if (listRecentTokens(record.state).includes(record.joinToken)) delete record.joinToken;
    for (const peer of this.mesh.sessions) if (peer !== source) this.sendState(peer, diff);
    this.indexBattles();
    void this.store.save();
    if (this.ownName !== undefined) this.setOwnName(this.ownName);
    this.notify();
  }

  private reviewSessions(): void {
    const { record, mesh } = this;
    for (const peer of mesh.sessions) {
      const claim = this.claims.get(peer.device);
      const admission = claim && evaluateClaim(record, claim);
      if (!admission) mesh.refuse(peer);
      else if (admission.members) record.state = mergeGroupStates(record.state, admission);
    }
  }

  private sendState(peer: PeerSession, state: GroupState): void {
    peer.sendOnTopic(GROUP_TOPIC, utf8.decode(JSON.stringify(state)));
  }

  private receiveState(from: PeerSession, body: Uint8Array): void {
    const state = v.safeParse(stateMessageSchema, new TextDecoder().decode(body));
    if (state.success) this.update(state.output, from);
    else from.link.close({ byFault: true });
  }

  private indexBattles(): void {
    const { battles } = this.record.state;
    this.battlesByTopic = new Map(battles.map(({ id }) => [getBattleTopic(id), id]));
  }

  private updateViewers(): void {
    const viewers = new Map<string, string[]>();
    for (const device of listReachable(this.mesh.status.peers)) {
      for (const [topic, { isActive }] of this.mesh.getPeerStatus(device)?.topics ?? []) {
        const id = isActive ? this.battlesByTopic.get(topic) : undefined;
        if (id !== undefined) viewers.set(id, [...(viewers.get(id) ?? []), device]);
      }
    }
    if (JSON.stringify([...viewers]) === JSON.stringify([...this.viewers])) return;
    this.viewers = viewers;
    this.notify();
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}

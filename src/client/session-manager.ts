import type { Game } from '../engine/game';
import type { Series } from '../engine/rematch';
import type { SeatId } from '../engine/ruleset';
import type { Secrets } from '../engine/secrets/dealer';
import type { BattleStore } from '../storage/battle-store';
import type { GroupStore } from '../storage/group-store';
import type { Practice } from '../storage/records';
import { BattleDoc } from '../sync/battle-doc';
import { createInvitation, getGroupId, type Invitation } from '../transport/invitation';
import { beginBattle } from './battle-client';
import { BattleSession } from './battle-session';
import type { Environment } from './environment';
import { createGroupRecord, GroupSession } from './group-session';
import { TaskQueue } from './task-queue';

/** A battle that no phone has on screen stays open this long, for its last entries to spread. */
const LINGER_MS = 30_000;
const SWEEP_MS = 5000;

export interface NewBattle {
  game: Game;
  setup: unknown;
  /** The seats that this phone takes. */
  seats: SeatId[];
  secrets: Secrets;
  practice?: Practice;
  series?: Series;
  /** The group to play it in. Without one, it stays on this phone. */
  group?: GroupSession;
}

/** What a task of `runExclusive` may use. */
export interface ExclusiveAccess extends Pick<SessionManager, 'groups' | 'battles'> {
  environment: Environment;
  closeGroup: (id: string) => void;
  closeBattle: (id: string) => void;
}

/** Owns a phone's open groups and battles, above any screen. Its operations run one at a time. */
export class SessionManager {
  readonly groups = new Map<string, GroupSession>();
  readonly battles = new Map<string, BattleSession>();

  private readonly queue = new TaskQueue();
  private readonly listeners = new Set<() => void>();
  private readonly groupCleanups = new Map<string, () => void>();
  private readonly neededAt = new Map<string, number>();
  /** Listed battles of which this phone has a copy outside their group, which it does not serve. */
  private readonly privateBattles = new Set<string>();
  private ownName = '';

  constructor(private readonly environment: Environment) {
    environment.platform.every(SWEEP_MS, () => this.closeIdleBattles());
  }

  /** Called on any change of a group or of a battle. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  setOwnName(name: string): void {
    this.ownName = name;
    for (const group of this.groups.values()) group.setOwnName(name);
  }

  openGroup(id: string): Promise<GroupSession | undefined> {
    return this.queue.run(() => this.loadGroup(id));
  }

  /** Opens a group at start-up, unless a screen has opened one by then. */
  resumeGroup(id: string): Promise<void> {
    return this.queue.run(async () => {
      if (this.groups.size === 0) await this.loadGroup(id);
    });
  }

  acceptInvitation(invitation: Invitation): Promise<GroupSession> {
    return this.queue.run(async () => {
      const { platform, getDeviceId } = this.environment;
      const id = getGroupId(invitation);
      // A new session dials at once, where one that was refused would wait out its backoff.
      if (this.groups.get(id)?.hasCompany === false) this.closeGroup(id);
      const founding = {
        device: await getDeviceId(),
        clockOrigin: platform.wallClock(),
        isFounder: false,
      };
      const group = (await this.loadGroup(id)) ?? (await this.createGroup(invitation, founding));
      group.acceptInvitation(invitation);
      return group;
    });
  }

  /** Opens a battle for a screen, which calls `leaveBattle` when it goes. `groupId` lists it. */
  viewBattle(id: string, groupId?: string): Promise<BattleSession | undefined> {
    return this.queue.run(async () => {
      const session = await this.loadBattle(id, groupId);
      session?.changeViewCount(1);
      const { group } = session ?? {};
      group?.updateRecord({
        usedAt: this.environment.platform.wallClock(),
        deletedBattles: group.record.deletedBattles.filter((deleted) => deleted !== id),
      });
      return session;
    });
  }

  leaveBattle(session: BattleSession): void {
    if (session.isClosed) return;
    session.changeViewCount(-1);
    this.neededAt.set(session.id, this.environment.platform.uptime());
    if (!session.group && !session.isViewed) this.closeBattle(session.id);
  }

  /** Puts a battle of this phone alone into a group: the one of `groupId`, or else a new one. */
  shareBattle(session: BattleSession, groupId?: string): Promise<GroupSession> {
    return this.queue.run(async () => {
      if (session.group) return session.group;
      const existing = groupId === undefined ? undefined : await this.loadGroup(groupId);
      const clockOrigin = this.environment.platform.wallClock() - session.now();
      const founding = { device: session.device, clockOrigin, isFounder: true };
      const group = existing ?? (await this.createGroup(createInvitation(), founding));
      session.attach(group, group.mesh.now() - session.now());
      await session.store.save();
      this.notify();
      return group;
    });
  }

  /** Begins a battle, and returns its id. */
  async createBattle(options: NewBattle): Promise<string> {
    const { game, setup, seats, secrets, practice, series, group } = options;
    const { ensureBattleStore, getDeviceId, platform } = this.environment;
    const store = await ensureBattleStore();
    const device = group?.record.device ?? (await getDeviceId());
    Object.assign(store.secrets, { key: secrets.key, openings: secrets.openings });
    Object.assign(store.record, { practice, device, group: group?.id });
    store.record.clockOrigin = platform.wallClock();
    const battle = new BattleDoc(store.doc, device);
    beginBattle(battle, game, setup, seats, series);
    if (this.ownName) battle.append({ type: 'join', name: this.ownName }, 0);
    await store.save();
    return store.id;
  }

  /** Deletes this phone's copy. Its group does not send it again unless the player opens it. */
  deleteBattle(id: string): Promise<void> {
    return this.queue.run(async () => {
      const { findBattleStore, findGroupStore, deleteBattle } = this.environment;
      const groupId = (await findBattleStore(id).catch(() => undefined))?.record.group;
      this.closeBattle(id);
      const open = groupId === undefined ? undefined : this.groups.get(groupId);
      const groupStore =
        open?.store ?? (groupId === undefined ? undefined : await findGroupStore(groupId));
      groupStore?.record.deletedBattles.push(id);
      await groupStore?.save();
      await deleteBattle(id);
      this.notify();
    });
  }

  /** Forgets a group. The battles that this phone took part in stay, as its own. */
  leaveGroup(group: GroupSession): Promise<void> {
    return this.queue.run(async () => {
      const { findBattleStore, deleteBattle } = this.environment;
      this.closeGroup(group.id);
      await group.store.delete();
      for (const { id } of group.record.state.battles) {
        const record = (await findBattleStore(id).catch(() => undefined))?.record;
        if (record?.group === group.id && !record.summary) await deleteBattle(id);
      }
    });
  }

  /** Runs a task that writes to the stores. No session opens until it has ended. */
  runExclusive<Result>(task: (access: ExclusiveAccess) => Promise<Result>): Promise<Result> {
    const { environment, groups, battles } = this;
    return this.queue.run(() =>
      task({
        ...{ environment, groups, battles },
        closeGroup: (id) => this.closeGroup(id),
        closeBattle: (id) => this.closeBattle(id),
      }).finally(() => this.privateBattles.clear()),
    );
  }

  /** Call when the page may be about to end. */
  saveCheckpoints(): void {
    for (const session of this.battles.values()) session.saveCheckpoint();
  }

  private async loadGroup(id: string): Promise<GroupSession | undefined> {
    const open = this.groups.get(id);
    if (open) return open;
    const unlock = await this.environment.lockGroup(id, () => this.closeGroup(id));
    const store = await this.environment.findGroupStore(id).catch((error: unknown) => {
      unlock();
      throw error;
    });
    if (!store) unlock();
    return store && this.startGroup(store, unlock);
  }

  private async createGroup(
    invitation: Invitation,
    founding: { device: string; clockOrigin: number; isFounder: boolean },
  ): Promise<GroupSession> {
    const { createGroupStore, lockGroup, platform } = this.environment;
    const id = getGroupId(invitation);
    const record = createGroupRecord(invitation, { ...founding, wallClock: platform.wallClock() });
    const store = createGroupStore(id, record);
    await store.save();
    return this.startGroup(store, await lockGroup(id, () => this.closeGroup(id)));
  }

  private startGroup(store: GroupStore, unlock: () => void): GroupSession {
    // Links are never dropped for a look at another group, but a group with nobody in reach is.
    for (const [id, other] of this.groups) {
      const isViewed = [...this.battles.values()].some(
        (one) => one.group === other && one.isViewed,
      );
      if (!other.hasCompany && !isViewed) this.closeGroup(id);
    }
    const group = new GroupSession(store, this.environment.platform);
    const unsubscribe = group.subscribe(() => {
      this.openNeededBattles(group);
      this.notify();
    });
    this.groups.set(group.id, group);
    this.groupCleanups.set(group.id, () => {
      unsubscribe();
      group.close();
      unlock();
    });
    group.setOwnName(this.ownName);
    group.updateRecord({ usedAt: this.environment.platform.wallClock() });
    return group;
  }

  private closeGroup(id: string): void {
    for (const session of this.battles.values())
      if (session.group?.id === id) this.closeBattle(session.id);
    this.groupCleanups.get(id)?.();
    this.groupCleanups.delete(id);
    this.groups.delete(id);
    this.notify();
  }

  private async loadBattle(
    id: string,
    groupId: string | undefined,
  ): Promise<BattleSession | undefined> {
    const { findBattleStore, ensureBattleStore, getDeviceId } = this.environment;
    const open = this.battles.get(id);
    if (open && (groupId === undefined || open.group?.id === groupId)) return open;
    const named = groupId === undefined ? undefined : await this.loadGroup(groupId);
    const listing = named?.findListing(id) && named;
    this.closeBattle(id);
    const store = listing ? await ensureBattleStore(id) : await findBattleStore(id);
    if (!store) return undefined;
    const device = store.record.device ?? (await getDeviceId());
    const storedId = store.record.group;
    const group =
      listing ??
      (storedId === undefined
        ? await this.migrateBattle(store, device)
        : await this.loadGroup(storedId));
    const origin =
      storedId === undefined ? 0 : store.record.clockOrigin - (group?.record.clockOrigin ?? 0);
    return this.startBattle(store, group?.record.device ?? device, group, Math.round(origin));
  }

  /**
   * A shared battle of format 1 becomes a group, under the invitation that its phones all have. The
   * group is stored first, and an interruption repeats this with the same result.
   */
  private async migrateBattle(
    store: BattleStore,
    device: string,
  ): Promise<GroupSession | undefined> {
    const { key, signalling, clockOrigin } = store.record;
    const devices = [...store.doc.share.keys()];
    const isShared = devices.length === 0 || devices.some((other) => other !== device);
    if (key === undefined || !isShared) return undefined;
    const invitation = { id: store.id, key, signalling };
    const founding = { device, clockOrigin, isFounder: true };
    return (await this.loadGroup(getGroupId(invitation))) ?? this.createGroup(invitation, founding);
  }

  private startBattle(
    store: BattleStore,
    device: string,
    group?: GroupSession,
    origin = 0,
  ): BattleSession {
    const session = new BattleSession(store, device, this.environment);
    this.battles.set(session.id, session);
    this.privateBattles.delete(session.id);
    this.neededAt.set(session.id, this.environment.platform.uptime());
    session.subscribe(() => this.notify());
    if (group) session.attach(group, origin);
    return session;
  }

  private closeBattle(id: string): void {
    const session = this.battles.get(id);
    this.battles.delete(id);
    this.neededAt.delete(id);
    session?.close();
  }

  /** The current battle, and any that a phone in reach has on screen. The others wait to be opened. */
  private listNeededBattles(group: GroupSession): string[] {
    const ids = [group.currentBattle?.id, ...group.viewers.keys()];
    return ids.flatMap((id) =>
      id === undefined || group.record.deletedBattles.includes(id) ? [] : id,
    );
  }

  private openNeededBattles(group: GroupSession): void {
    const isMissing = (id: string): boolean =>
      this.groups.get(group.id) === group && !this.battles.has(id) && !this.privateBattles.has(id);
    for (const id of this.listNeededBattles(group).filter(isMissing)) {
      const opening = this.queue.run(async () => {
        if (!isMissing(id) || !this.listNeededBattles(group).includes(id)) return;
        const store = await this.environment.ensureBattleStore(id);
        if (!isMissing(id)) return;
        const isOwnCopy = store.doc.share.size > 0 && store.record.group !== group.id;
        if (isOwnCopy && !isMigratedTo(store, group)) this.privateBattles.add(id);
        else this.startBattle(store, group.record.device, group);
      });
      // Unreadable storage shows when the player opens the battle.
      opening.catch(() => this.privateBattles.add(id));
    }
  }

  private closeIdleBattles(): void {
    const now = this.environment.platform.uptime();
    for (const { id, group, isViewed } of this.battles.values()) {
      if (isViewed || !group || this.listNeededBattles(group).includes(id))
        this.neededAt.set(id, now);
      else if (now - (this.neededAt.get(id) ?? 0) > LINGER_MS) this.closeBattle(id);
    }
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}

const isMigratedTo = ({ id, record: { key } }: BattleStore, group: GroupSession): boolean =>
  key !== undefined && getGroupId({ id, key }) === group.id;

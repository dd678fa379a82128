import type { Game } from '../engine/game';
import type { DeviceId } from '../engine/log/log';
import { Dealer } from '../engine/secrets/dealer';
import { Problem } from '../engine/text';
import { FORMAT_VERSION } from '../engine/timeline/body';
import type { BattleStore } from '../storage/battle-store';
import { BattleDoc } from '../sync/battle-doc';
import { Replica, type ReplicaPeer } from '../sync/replica';
import { listReachable } from '../transport/mesh';
import { TableClock } from '../transport/table-clock';
import { BattleClient } from './battle-client';
import { BattleServices } from './battle-services';
import { checkCompatibility } from './compatibility';
import type { Environment } from './environment';
import { getBattleTopic, type GroupSession } from './group-session';

const tooNew = {
  en: 'This battle uses a newer version of Entaku. This phone must update: go home, and tap Update.',
  ja: 'この戦闘は新しいバージョンの円卓を使っています。ホームに戻り、この端末を更新してください。',
};

export type BattleContent =
  /** The battle has yet to arrive, or this phone only forwards it. */
  | { kind: 'waiting' }
  | { kind: 'loading' }
  | { kind: 'failed'; error: unknown }
  /** Played under earlier rules, which these would replay into something else. */
  | { kind: 'archived'; game: Game }
  | { kind: 'playing'; game: Game; client: BattleClient };

/** One battle, open on this phone, on screen or not: its store, its replica and its client. */
export class BattleSession {
  readonly id: string;
  readonly battle: BattleDoc;
  content: BattleContent = { kind: 'waiting' };
  group: GroupSession | undefined;
  /** The phones that take part, and those that are seated but away. */
  peers: readonly ReplicaPeer[] = [];
  isClosed = false;

  private readonly listeners = new Set<() => void>();
  private readonly cleanups: (() => void)[];
  private readonly soloClock: TableClock;
  private replica: Replica | undefined;
  private services: BattleServices | undefined;
  private origin = 0;
  private viewCount = 0;

  constructor(
    readonly store: BattleStore,
    readonly device: DeviceId,
    private readonly environment: Environment,
  ) {
    const { platform, retainBattleStore } = environment;
    this.id = store.id;
    this.battle = new BattleDoc(store.doc, device);
    // A file from another phone, or a wall clock that was set back, would put time behind the log.
    const time = Math.max(
      platform.wallClock() - store.record.clockOrigin,
      this.battle.log.latestTime,
    );
    this.soloClock = new TableClock(platform.uptime(), time);
    store.doc.on('update', this.onUpdate);
    this.cleanups = [
      retainBattleStore(store),
      store.subscribe(() => this.notify()),
      () => store.doc.off('update', this.onUpdate),
    ];
  }

  get client(): BattleClient | undefined {
    return this.content.kind === 'playing' ? this.content.client : undefined;
  }

  get isViewed(): boolean {
    return this.viewCount > 0;
  }

  /** Whether this phone has written to the battle, as it does on joining. */
  get hasJoined(): boolean {
    return this.store.doc.share.has(this.device);
  }

  /** The battle's own time, in whole milliseconds. */
  now(): number {
    const { group, soloClock, environment } = this;
    return group
      ? Math.max(0, group.mesh.now() - this.origin)
      : soloClock.now(environment.platform.uptime());
  }

  /** Every phone in reach that has a copy, whether or not it takes part. */
  listReachable(): DeviceId[] {
    return listReachable(this.group?.mesh.status.peers ?? []);
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Starts replicating over a group's links. `origin` is used until the group lists the battle. */
  attach(group: GroupSession, origin = 0): void {
    const { store, device } = this;
    this.origin = origin;
    this.group = group;
    Object.assign(store.record, { group: group.id, device });
    this.replica = new Replica({
      ...{ doc: store.doc, device, mesh: group.mesh, topic: getBattleTopic(this.id) },
      getFingerprint: () => this.client?.fingerprint,
      isViewing: () => this.isViewed,
      onUnicast: (from, body) => this.services?.receive(from, body),
      onTick: () => {
        this.updatePeers();
        this.services?.tick();
      },
    });
    this.cleanups.push(group.subscribe(() => this.followGroup()));
    this.followGroup();
    group.mesh.advanceClock(this.origin + this.battle.log.latestTime);
    this.services?.publishListing(this.origin);
    this.loadIfNeeded();
  }

  /** A count, since a screen may be built before the one that it replaces has gone. */
  changeViewCount(change: 1 | -1): void {
    this.viewCount += change;
    this.group?.mesh.refreshStatus();
    if (this.isViewed) this.loadIfNeeded();
    else this.saveCheckpoint();
    this.notify();
  }

  saveCheckpoint(): void {
    this.services?.saveCheckpoint();
  }

  sendTo(device: DeviceId, body: Uint8Array): void {
    this.group?.mesh.sendTo(device, getBattleTopic(this.id), body);
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.services?.stop();
    this.replica?.close();
    for (const cleanup of this.cleanups) cleanup();
    this.notify();
  }

  private readonly onUpdate = (): void => {
    this.loadIfNeeded();
    this.updatePeers();
  };

  private followGroup(): void {
    const { group, store } = this;
    if (!group) return;
    this.origin = group.findListing(this.id)?.origin ?? this.origin;
    store.record.clockOrigin = group.record.clockOrigin + this.origin;
    this.updatePeers();
    this.notify();
  }

  private updatePeers(): void {
    if (!this.replica) return;
    const { holders, members = [] } = this.client?.timeline.standing ?? {};
    const seated = new Set(holders?.values());
    seated.delete(this.device);
    const takesPart = ({ device, route, isViewing, mustUpdate }: ReplicaPeer): boolean =>
      seated.has(device) ||
      isViewing ||
      mustUpdate !== undefined ||
      (route !== 'away' && members.some((member) => member.device === device));
    const peers = this.replica.describePeers().filter(takesPart);
    // A seat's holder may have been removed from the group, or never have been in it.
    for (const device of seated) {
      if (peers.some((peer) => peer.device === device)) continue;
      peers.push({
        device,
        route: 'away',
        isViewing: false,
        hasMyEntries: false,
        agreement: 'unknown',
      });
    }
    if (JSON.stringify(peers) === JSON.stringify(this.peers)) return;
    this.peers = peers;
    this.notify();
  }

  /** A phone that has not joined forwards the log, and never loads the game. */
  private loadIfNeeded(): void {
    if (this.content.kind !== 'waiting' || !(this.isViewed || this.hasJoined)) return;
    const { setup } = this.battle;
    if (!setup) return;
    this.setContent({ kind: 'loading' });
    this.loadBattle(setup).catch((error: unknown) => this.setContent({ kind: 'failed', error }));
  }

  private async loadBattle(setup: NonNullable<BattleDoc['setup']>): Promise<void> {
    const { battle, store, environment } = this;
    if (setup.format > FORMAT_VERSION) throw new Problem(tooNew);
    const game = await environment.loadGame(setup.game);
    const checkpoint = setup.rules < game.rules.version ? await store.readCheckpoint() : undefined;
    if (this.isClosed) return;
    const compatibility = checkCompatibility(battle, game, checkpoint);
    if (compatibility === 'newer') throw new Problem(tooNew);
    if (compatibility === 'archived') {
      this.setContent({ kind: 'archived', game });
      return;
    }
    const client = new BattleClient({
      ...{ battle, game, dealer: new Dealer(store.secrets) },
      now: () => this.now(),
      realDice: environment.usesRealDice,
    });
    this.services = new BattleServices(client, this, environment);
    if (compatibility === 'upgradable') {
      client.upgrade();
      this.services.saveCheckpoint();
    }
    this.services.publishListing(this.origin);
    this.cleanups.push(client.subscribe(() => this.notify()));
    this.setContent({ kind: 'playing', game, client });
    this.updatePeers();
  }

  private setContent(content: BattleContent): void {
    this.content = content;
    this.notify();
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}

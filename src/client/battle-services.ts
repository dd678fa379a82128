import type { DeviceId } from '../engine/log/log';
import { createCheckpoint } from '../engine/timeline/checkpoint';
import type { BattleStore } from '../storage/battle-store';
import type { BattleClient } from './battle-client';
import type { Environment } from './environment';
import type { GroupSession } from './group-session';
import { enterRematch, isEntryDue } from './rematch';
import { SecretTransfer } from './secret-transfer';

const RESEND_MS = 3000;

/** What the services need of their battle's session. */
export interface ServiceHost {
  readonly store: BattleStore;
  readonly group: GroupSession | undefined;
  listReachable(): DeviceId[];
  sendTo(device: DeviceId, body: Uint8Array): void;
}

/** Does what a phone owes a battle without its player: on any screen, for as long as it is open. */
export class BattleServices {
  private readonly transfer: SecretTransfer;
  /** Any phone that has had a copy counts: cut off, it could take a free seat and play. */
  private readonly knownDevices = new Set<DeviceId>();
  private readonly unsubscribe: () => void;
  private resentAt = 0;
  private hasEnteredRematch = false;

  constructor(
    private readonly client: BattleClient,
    private readonly host: ServiceHost,
    private readonly environment: Environment,
  ) {
    const { store } = host;
    this.transfer = new SecretTransfer({
      table: client,
      listReachable: () => host.listReachable(),
      send: (to, message) => host.sendTo(to, message),
      save: () => store.save().then(() => store.state === 'saved'),
    });
    this.unsubscribe = client.subscribe(({ steps }) => {
      this.updateSummary();
      // Only the secrets changed, and the store follows the document alone.
      if (steps.length === 0) void store.save();
      if (steps.some(({ entry }) => entry.body?.type !== 'act')) this.rememberSeats();
      this.transfer.dispatch();
      this.enterRematchIfDue();
    });
    this.updateSummary();
    this.rememberSeats();
    void store.save();
    this.updateAbsences();
    client.respond();
    this.enterRematchIfDue();
  }

  tick(): void {
    const now = this.environment.platform.uptime();
    const resend = now - this.resentAt >= RESEND_MS;
    if (resend) this.resentAt = now;
    this.updateAbsences();
    this.transfer.dispatch({ resend });
  }

  receive(from: DeviceId, message: Uint8Array): void {
    void this.transfer.receive(from, message);
  }

  /** Adds the battle to its group's list, if it has a group and is not listed yet. */
  publishListing(origin: number): void {
    const { store, group } = this.host;
    const { game, timeline } = this.client;
    if (!group || group.findListing(store.id)) return;
    const freeSeats = timeline.seats
      .filter(({ id }) => !timeline.standing.holders.has(id))
      .map(({ id, name }) => ({ id, name }));
    const title = game.title(timeline.match.state);
    const previous = this.client.setup.series?.previous;
    group.listBattle({ id: store.id, game: game.id, title, origin, freeSeats, previous });
    this.rememberSeats();
  }

  saveCheckpoint(): void {
    const { store } = this.host;
    if (!store.record.summary?.checkpointed)
      void store.saveCheckpoint(createCheckpoint(this.client));
  }

  stop(): void {
    this.unsubscribe();
    this.client.close();
    this.saveCheckpoint();
  }

  private updateSummary(): void {
    const { game, timeline } = this.client;
    const { record } = this.host.store;
    const { state } = timeline.match;
    record.summary = {
      ...{ game: game.id, title: game.title(state), progress: game.progress(state) },
      isOver: game.rules.outcome(state) !== undefined,
      checkpointed: record.summary?.checkpointed ?? false,
    };
  }

  /** If the battle before cannot be read, the player picks as in any other battle. */
  private enterRematchIfDue(): void {
    const { client, environment } = this;
    const previous = client.setup.series?.previous;
    if (previous === undefined || this.hasEnteredRematch || !isEntryDue(client)) return;
    this.hasEnteredRematch = true;
    environment
      .findBattleStore(previous)
      .then((store) => store && enterRematch(client, store))
      .catch(() => undefined);
  }

  /** So that the group's next battle of this game offers them again. */
  private rememberSeats(): void {
    const { group } = this.host;
    const { game, timeline, device } = this.client;
    const seats = [...timeline.standing.holders].flatMap(([seat, holder]) =>
      holder === device ? seat : [],
    );
    const lastSeats = group?.record.lastSeats;
    if (seats.length === 0 || lastSeats?.[game.id]?.join() === seats.join()) return;
    group?.updateRecord({ lastSeats: { ...lastSeats, [game.id]: seats } });
  }

  private updateAbsences(): void {
    const { client, knownDevices } = this;
    const present = [client.device, ...this.host.listReachable()];
    for (const { device } of client.timeline.standing.members) knownDevices.add(device);
    for (const device of present) knownDevices.add(device);
    client.setAway([...knownDevices].filter((device) => !present.includes(device)));
  }
}

import { seededRandom } from '../../engine/random';
import { loadGame } from '../../games/registry';
import { createDoc, encodeDoc } from '../../sync/doc';
import { createRandomText, getGroupId } from '../../transport/invitation';
import { answerPairing, offerPairing } from '../../transport/pairing';
import { SessionManager } from '../session-manager';
import { newDealer } from './phones';

/** Runs simulated time, and lets the phones' storage promises settle as it goes. */
export async function runNetwork(network, ms) {
  for (let elapsed = 0; elapsed < ms; elapsed += 250) {
    await network.time.run(250);
    await new Promise(setImmediate);
  }
}

/** A phone's whole headless client on a fake network, over a disk that outlasts its restarts. */
export class GroupPhone {
  /** By id: `{ record, secrets, update }`. */
  readonly battleDisk = new Map();
  readonly groupDisk = new Map();
  readonly rejoinDisk = new Map();

  constructor(
    readonly network,
    readonly name,
  ) {
    this.device = name.repeat(8);
    this.start();
  }

  /** The group that was opened last. */
  get group() {
    return [...this.sessions.groups.values()].at(-1);
  }

  start() {
    this.host = this.network.host(this.name);
    const retained = new Map();
    const findBattleStore = async (id) =>
      retained.get(id) ?? (this.battleDisk.has(id) ? this.createBattleStore(id) : undefined);
    this.sessions = new SessionManager({
      ...{ platform: this.host, loadGame, findBattleStore },
      usesRealDice: () => false,
      getDeviceId: async () => this.device,
      ensureBattleStore: async (id = createRandomText(12)) =>
        (await findBattleStore(id)) ?? this.createBattleStore(id),
      retainBattleStore: (store) => (
        retained.set(store.id, store),
        () => retained.delete(store.id)
      ),
      deleteBattle: async (id) => void this.battleDisk.delete(id),
      findGroupStore: async (id) =>
        this.groupDisk.has(id)
          ? this.createGroupStore(id, structuredClone(this.groupDisk.get(id)))
          : undefined,
      createGroupStore: (id, record) => this.createGroupStore(id, record),
      lockGroup: async () => () => {},
    });
  }

  /** Vanishes without a word, as in a reload. */
  stop() {
    this.host.alive = false;
  }

  async restart() {
    const { id } = this.group;
    this.stop();
    this.start();
    await this.sessions.resumeGroup(id);
  }

  /** Begins a sample battle with this phone in `seats`, and has it on screen. */
  async startBattle(gameId, seats, group = this.group, givenSetup = undefined) {
    const [game, dealer] = [await loadGame(gameId), newDealer(this.name)];
    const setup = givenSetup ?? game.sample(dealer.seal, seededRandom(1));
    const { secrets } = dealer;
    return this.view(await this.sessions.createBattle({ game, setup, seats, secrets, group }));
  }

  /** Leaves the battle that is on screen, and opens this one. */
  async view(id, groupId = undefined) {
    this.leave();
    this.viewed = await this.sessions.viewBattle(id, groupId);
    await runNetwork(this.network, 2000);
    return this.viewed;
  }

  leave() {
    if (this.viewed) this.sessions.leaveBattle(this.viewed);
    this.viewed = undefined;
  }

  /** Joins `member`'s group by the two codes of a pairing. */
  async pairWith(member) {
    const offer = await offerPairing(member.host.dialer, member.group.invitation);
    const answer = await answerPairing(this.host.dialer, offer.code);
    void offer.accept(answer.code).then((channel) => member.group.mesh.adopt(channel));
    await runNetwork(this.network, 1000);
    const { invitation, channel } = await answer.joined;
    (await this.sessions.acceptInvitation(invitation)).mesh.adopt(channel);
    await runNetwork(this.network, 3000);
    return getGroupId(invitation);
  }

  private createBattleStore(id) {
    const stored = this.battleDisk.get(id);
    const fresh = {
      record: { clockOrigin: this.host.wallClock() },
      secrets: newDealer(this.name + id).secrets,
    };
    const { record, secrets } = structuredClone(stored ?? fresh);
    const doc = createDoc(stored?.update);
    const { host } = this;
    const save = async () =>
      void (
        host.alive &&
        this.battleDisk.set(id, structuredClone({ record, secrets, update: encodeDoc(doc) }))
      );
    doc.on('update', () => queueMicrotask(save));
    return {
      id,
      record,
      secrets,
      doc,
      save,
      saveCheckpoint: save,
      readCheckpoint: async () => undefined,
      isCheckpointNewer: async () => true,
      state: 'saved',
      subscribe: () => () => {},
    };
  }

  private createGroupStore(id, record) {
    return {
      ...{ id, record, retain: () => () => {} },
      save: async () => void this.groupDisk.set(id, structuredClone(record)),
      rejoinStorage: {
        load: async () => structuredClone(this.rejoinDisk.get(id)),
        save: async (value) => void this.rejoinDisk.set(id, structuredClone(value)),
      },
      delete: async () => void this.groupDisk.delete(id),
    };
  }
}

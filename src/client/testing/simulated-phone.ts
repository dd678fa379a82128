import * as Y from 'yjs';
import { createRandomBot } from '../../bots/playout';
import { game } from '../../games/count/game';
import { BattleDoc } from '../../sync/battle-doc';
import { beginBattle, BattleClient } from '../battle-client';
import { botMove, newDealer } from './phones';
import { getDeviceIdByName, startPhone } from '../../sync/testing/phones';

const bot = createRandomBot(game);

/** The real table and mesh, wired as in the app, over a disk that outlasts the phone's restarts. */
export class SimulatedPhone {
  /** The ids of the entries that have reached the disk. */
  readonly saved = new Set();
  table;
  private readonly disk = [];
  private clockOrigin;

  constructor(
    private readonly network,
    readonly name,
    /** Gives a whole number below a bound. */
    private readonly random,
  ) {
    this.dealer = newDealer(`${name}${random(1e9)}`);
    this.wallClockError = (random(3) - 1) * 3_600_000;
    this.start();
  }

  get running() {
    return this.host.alive;
  }

  start() {
    const doc = new Y.Doc();
    doc.clientID = this.random(2 ** 32);
    for (const update of this.disk) Y.applyUpdate(doc, update);
    this.battle = new BattleDoc(doc, getDeviceIdByName(this.name));
    this.table = undefined;
    const { host, mesh, listPeers } = startPhone(this.network, this.name, {
      doc,
      wallClockError: this.wallClockError,
      getFingerprint: () => this.table?.fingerprint,
      ...(this.clockOrigin && { clockOrigin: this.clockOrigin }),
    });
    Object.assign(this, { host, mesh, listPeers });

    const unsaved = [];
    doc.on('update', (update) => unsaved.push(update));
    host.every(200, () => {
      if (unsaved.length > 0) for (const { id } of this.battle.log.entries) this.saved.add(id);
      this.disk.push(...unsaved.splice(0));
      this.clockOrigin = mesh.status.clockOrigin;
      this.openTable();
      this.table?.setAway(
        mesh.status.peers.filter(({ route }) => route === 'away').map((p) => p.device),
      );
    });
  }

  /** What was sent but not yet saved is lost to this phone. */
  kill() {
    this.host.alive = false;
  }

  begin() {
    beginBattle(this.battle, game, game.sample(this.dealer.seal, this.random), ['gm']);
  }

  /** Does what a player might: takes a seat, rolls, undoes, and mostly plays on. */
  act({ onlyPlay } = {}) {
    const { table, random } = this;
    if (!table || !this.running) return;
    const { standing, seats } = table.timeline;
    const whim = onlyPlay ? -1 : random(30);
    if (!table.timeline.isSeated(table.device) && !onlyPlay) {
      const free = seats.filter(({ id }) => !standing.holders.has(id));
      if (free.length > 0) table.sit(free[random(free.length)].id);
    }
    if (whim === 0) table.roll('2D6');
    else if (whim === 1) table.undo();
    else if (whim === 2) table.redo();
    else botMove(table, onlyPlay ? game.bot : bot, random);
  }

  private openTable() {
    const { battle, dealer, mesh } = this;
    if (this.table || !battle.setup) return;
    this.table = new BattleClient({ battle, game, dealer, now: () => mesh.now() });
    this.table.respond();
  }
}

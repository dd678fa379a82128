import * as Y from 'yjs';
import { getNextInput, createRandomBot } from '../../bots/playout';
import { pick, seededRandom, shuffled } from '../../engine/random';
import { Dealer } from '../../engine/secrets/dealer';
import { forkBattle } from '../fork';
import { guestPhone, hostPhone, newDealer, resetCounters, sync } from './phones';
import { recoverSecret } from './recovery';
import { TransferNetwork } from './transfers';

const FIRST_SEATS = { count: 'gm', grid: 'red', weiss: 'white', danmaku: 'sun' };

function createSetup(game, seal, random) {
  if (game.id === 'weiss') return { paper: false, refresh: 'current' };
  const sample = game.sample(seal, random);
  return game.id === 'grid' ? { ...sample, players: 2, keeper: random(2) === 0 } : sample;
}

/** Two to six real tables of one battle, in partitions that a seed changes, with players who try anything. */
export class PartitionedTable {
  /** The ids of the moves that were in effect in a partition of more than half of the phones. */
  witnessedMoves = new Set();
  private transfers = new TransferNetwork((phone) => this.listPeers(phone));

  constructor(game, seed) {
    resetCounters();
    this.game = game;
    this.random = seededRandom(seed);
    const makeSetup = (seal) => createSetup(game, seal, this.random);
    const host = hostPhone(game, makeSetup, [FIRST_SEATS[game.id]], {
      device: 'p0',
      key: `${seed}`,
    });
    const phoneCount = 2 + this.random(5);
    this.phones = [host];
    this.partitions = Array(phoneCount).fill(0);
    const freeSeats = host.timeline.seats.filter(({ id }) => id !== FIRST_SEATS[game.id]);
    // A seat with secrets first, so that two phones make a game.
    freeSeats.sort((a, b) => Number(b.secret ?? 0) - Number(a.secret ?? 0));
    for (let index = 1; index < phoneCount; index++) {
      const guest = guestPhone(host, `p${index}`, { dealer: newDealer(`${seed} ${index}`) });
      this.phones.push(guest);
      guest.join();
      if (freeSeats[index - 1] && (index < 3 || this.random(3))) guest.sit(freeSeats[index - 1].id);
      sync(...this.phones);
      for (const phone of this.phones) this.voteOnAll(phone, () => true);
      sync(...this.phones);
    }
  }

  /** The phones of a phone's partition, itself included. */
  getPartition(phone) {
    const partition = this.partitions[this.phones.indexOf(phone)];
    return this.phones.filter((_, index) => this.partitions[index] === partition);
  }

  listPeers(phone) {
    return this.getPartition(phone).filter((other) => other !== phone);
  }

  /** Lets a phone's partition notice who is away, and exchange all entries and secrets. */
  async settle(phone) {
    const partition = this.getPartition(phone);
    const members = phone.timeline.standing.members.map(({ device }) => device);
    const away = members.filter((device) => !partition.some((each) => each.device === device));
    for (const each of partition) each.setAway(away);
    sync(...partition);
    await this.transfers.transferAll(partition);
    sync(...partition);
    if (partition.length * 2 <= this.partitions.length) return;
    for (const { stamp } of phone.timeline.history.moves) this.witnessedMoves.add(stamp.id);
  }

  async repartition(partitionCount) {
    this.partitions = this.phones.map(() => this.random(partitionCount));
    // An outage takes seconds to notice, and play goes on meanwhile.
    const mover = this.random(2) && this.phones.find((phone) => this.makeMove(phone));
    if (mover) sync(...this.getPartition(mover));
    for (const phone of this.phones) await this.settle(phone);
  }

  makeMove(phone, bot = this.game.bot) {
    if (recoverSecret(phone)) return true;
    const { match } = phone.timeline;
    const seats = match.waitingFor.filter((seat) => phone.seats.includes(seat));
    if (seats.length === 0) return false;
    if (match.question && match.question.kind !== 'choice') return !phone.deal();
    const dealer = { sight: (asked) => phone.sight(asked), seal: phone.dealer.seal };
    const input = getNextInput(match, { bot, dealer, random: this.random }, seats);
    if (!input) return false;
    return !(input.kind === 'action'
      ? phone.act(input.seat, input.action)
      : phone.answer(input.value));
  }

  voteOnAll(phone, decide) {
    for (const { entry, awaiting } of phone.timeline.standing.motions) {
      if (awaiting.includes(phone.device)) phone.vote(entry.id, decide(entry.body));
    }
  }

  askForSeat(phone, seat) {
    return phone.sit(
      seat,
      this.listPeers(phone).map(({ device }) => device),
    );
  }

  takeOverAbsentSeat(phone) {
    const partition = this.getPartition(phone);
    const isAbsent = ([, holder]) => partition.every(({ device }) => device !== holder);
    const absent = [...phone.timeline.standing.holders].filter(isAbsent);
    if (absent.length === 0) return;
    this.askForSeat(phone, pick(absent, this.random)[0]);
    sync(...partition);
    for (const witness of partition) this.voteOnAll(witness, ({ type }) => type === 'sit');
  }

  /** Ends the game by an action that this game has, if the phone may. */
  concede(phone) {
    const endings = [{ type: 'concede' }, { type: 'surrender' }, { type: 'end' }];
    return phone.seats.some((seat) => endings.some((action) => !phone.act(seat, action)));
  }

  restart(phone) {
    phone.close();
    const dealer = new Dealer(structuredClone(phone.dealer.secrets));
    const restarted = guestPhone(phone, phone.device, { dealer });
    this.phones[this.phones.indexOf(phone)] = restarted;
    // It opens the battle before any link is up.
    restarted.setAway(this.phones.map(({ device }) => device).filter((id) => id !== phone.device));
    restarted.respond();
    return restarted;
  }

  /** One phone is gone for good, and another takes its seats: with witnesses, or else in a fork. */
  async losePhone() {
    const [lost] = this.phones.splice(this.random(this.phones.length), 1);
    const successor = pick(this.phones, this.random);
    await this.settle(successor);
    const { holders } = successor.timeline.standing;
    const peers = this.listPeers(successor).map(({ device }) => device);
    const seats = successor.timeline.seats.filter(({ id }) => holders.get(id) === lost.device);
    for (const { id } of seats) {
      if (successor.lacksWitness(id, peers)) return this.goOnInFork(successor);
      this.askForSeat(successor, id);
      await this.agreeToAll((body) => body.type === 'sit');
    }
  }

  goOnInFork(phone) {
    const doc = new Y.Doc();
    const dealer = new Dealer(forkBattle(phone, doc, () => 0));
    this.phones = [guestPhone({ game: this.game, doc }, phone.device, { dealer })];
    this.phones[0].respond();
  }

  async agreeToAll(decide) {
    sync(...this.phones);
    // Two rounds, since one vote can move a seat, whose new holder is then asked in turn.
    for (const phone of [...this.phones, ...this.phones]) {
      this.voteOnAll(phone, decide);
      sync(...this.phones);
    }
    await this.settle(this.phones[0]);
  }

  async takeRandomStep() {
    const { random } = this;
    let phone = pick(this.phones, random);
    const bot = random(2) ? this.game.bot : createRandomBot(this.game);
    const seat = pick(phone.timeline.seats, random).id;
    const isOver = this.game.rules.outcome(phone.timeline.match.state) !== undefined;
    const weightedSteps = [
      [
        100,
        () =>
          (phone = shuffled(this.phones, random).find((one) => this.makeMove(one, bot)) ?? phone),
      ],
      [isOver ? 60 : 10, () => phone.undo()],
      [4, () => phone.redo()],
      [
        32,
        () => this.getPartition(phone).forEach((one) => this.voteOnAll(one, () => random(12) > 0)),
      ],
      [20, () => this.askForSeat(phone, seat)],
      [8, () => this.takeOverAbsentSeat(phone)],
      [4, () => phone.stand(seat)],
      [2, () => phone.roll('2D6')],
      [1, () => this.concede(phone)],
      [isOver ? 40 : 0, () => phone.confirm()],
      [6, () => (phone = this.restart(phone))],
      [14, () => this.repartition(1 + random(4))],
    ];
    await pick(
      weightedSteps.flatMap(([weight, step]) => Array(weight).fill(step)),
      random,
    )();
    if (random(5) > 0) await this.settle(phone);
  }
}

import { parseRoll, resolveRoll } from '../engine/dice/roll';
import type { Game } from '../engine/game';
import type { DeviceId, EntryId } from '../engine/log/log';
import type { Move } from '../engine/match/history';
import { pack, unpack } from '../engine/packing';
import { refusals } from '../engine/refusals';
import type { Series } from '../engine/rematch';
import type { GameTypes, SeatId } from '../engine/ruleset';
import { parseInput } from '../engine/schemas';
import { Dealer, type Sight } from '../engine/secrets/dealer';
import type { Seal } from '../engine/secrets/seal';
import { Problem, type Text } from '../engine/text';
import { type Body, type BodyOf, FORMAT_VERSION } from '../engine/timeline/body';
import { getActionDeal } from '../engine/timeline/deal-binding';
import { decksOf, isSettled } from '../engine/timeline/final-check';
import { getMovesDigest } from '../engine/timeline/moves';
import { lastEntryOf } from '../engine/timeline/seating';
import { tipId } from '../engine/timeline/standing';
import type { Timeline } from '../engine/timeline/timeline';
import type { Doc } from '../sync/doc';
import { Attendance } from './attendance';
import { AutoResponder } from './auto-responder';
import { BattleDoc } from '../sync/battle-doc';
import type { Checkpoint } from '../engine/timeline/checkpoint';
import { checkCompatibility } from './compatibility';
import {
  acceptTeammates,
  deleteExposedSecrets,
  deleteForeignSecrets,
  mayHoldSecrets,
} from './custody';
import { getPublicKey } from './handover';
import { LogWriter, type BattleChange } from './log-writer';

export interface BattleClientOptions<G extends GameTypes> {
  battle: BattleDoc;
  game: Game<G>;
  dealer: Dealer;
  /** Table time, in whole milliseconds. */
  now: () => number;
  /** Whether this phone's player rolls real dice and types them in. */
  realDice?: () => boolean;
}

/** Writes the entry that begins a battle. */
export function beginBattle<G extends GameTypes>(
  battle: BattleDoc,
  game: Game<G>,
  setup: G['setup'],
  seats: SeatId[],
  series?: Series,
): void {
  const { version: rules, setupSchema } = game.rules;
  parseInput(setupSchema, setup);
  battle.append(
    { type: 'setup', format: FORMAT_VERSION, game: game.id, rules, setup, seats, series },
    0,
  );
}

/** A table that only looks, if the battle can be replayed under this version of the rules. */
export function spectate<G extends GameTypes>(
  doc: Doc,
  game: Game<G>,
  checkpoint?: Checkpoint,
): BattleClient<G> | undefined {
  const battle = new BattleDoc(doc, '');
  if (battle.setup?.game !== game.id) return undefined;
  if (['archived', 'newer'].includes(checkCompatibility(battle, game, checkpoint)))
    return undefined;
  return new BattleClient({
    battle,
    game,
    dealer: new Dealer({ key: '', openings: {} }),
    now: () => 0,
  });
}

/** One battle on one phone. Each command returns why it was refused, if it was. */
export class BattleClient<G extends GameTypes = GameTypes> {
  readonly timeline: Timeline<G>;
  readonly game: Game<G>;
  readonly dealer: Dealer;
  readonly device: DeviceId;
  readonly doc: Doc;
  /** The entry that began the battle. */
  readonly setup: BodyOf<'setup'>;
  private readonly logWriter: LogWriter<G>;
  private readonly responder: AutoResponder<G>;
  private readonly attendance: Attendance<G>;

  constructor({ battle, game, dealer, now, realDice = () => false }: BattleClientOptions<G>) {
    const { setup } = battle;
    if (!setup) throw new Error('The document has no setup entry');
    this.setup = setup;
    this.logWriter = new LogWriter(battle, game, now, (arrival) => this.handleArrival(arrival));
    this.responder = new AutoResponder(this.logWriter, dealer, realDice);
    this.attendance = new Attendance(this.logWriter);
    this.doc = battle.doc;
    this.timeline = this.logWriter.timeline;
    this.device = battle.device;
    this.game = game;
    this.dealer = dealer;
    dealer.getUndealtSeals = () => this.timeline.listUndealtSeals();
  }

  /** The seats that this phone plays, its own and those that fall to it. */
  get seats(): SeatId[] {
    return this.timeline.seats.map(({ id }) => id).filter((id) => this.logWriter.plays(id));
  }

  get fingerprint(): string {
    return this.logWriter.fingerprint;
  }

  /**
   * The move that an undo would go back before: this phone's last, or anyone's for a referee. On a
   * phone that is passed round, `seat` narrows that to the side of whoever holds it.
   */
  findUndoTarget(seat?: SeatId): Move<G> | undefined {
    const { seats, history, standing } = this.timeline;
    if (isSettled(this.timeline) || this.hasConfirmed) return undefined;
    const side = seats.find(({ id }) => id === seat)?.side;
    const own = seats.filter(
      (each) => this.logWriter.plays(each.id) && each.side === (side ?? each.side),
    );
    const isReferee = own.some(({ referee }) => referee);
    const isOwn = (move: Move<G>): boolean =>
      move.device === this.device && (seat === undefined || own.some(({ id }) => id === move.seat));
    const target = history.moves.findLast((move) => !move.automatic && (isReferee || isOwn(move)));
    return target && target.index >= standing.undoFloor ? target : undefined;
  }

  /** A confirmation binds its author: another phone may have opened its deck in reply. */
  private get hasConfirmed(): boolean {
    return this.timeline.standing.confirmed.some((seat) => this.logWriter.plays(seat));
  }

  sight(seats: readonly SeatId[] = this.seats): Sight {
    const shared = this.timeline.seats.flatMap(({ id, teammateOf }) =>
      teammateOf !== undefined && seats.includes(id) ? [teammateOf] : [],
    );
    return this.dealer.sight([...seats, ...shared], this.timeline.standing.opened);
  }

  subscribe(listener: (change: BattleChange<G>) => void): () => void {
    return this.logWriter.subscribe(listener);
  }

  act(seat: SeatId, action: G['action'], automatic = false): Text | undefined {
    const { match, rules } = this.timeline;
    const packed = pack(rules.actionSchema, action);
    const checked = unpack(rules.actionSchema, packed);
    if (!checked) return refusals.malformed;
    if (!this.logWriter.plays(seat)) return refusals.notYourSeat;
    const turn = rules.timing(checked) === 'turn' ? this.logWriter.refer(match.turn) : undefined;
    const deal = getActionDeal(match, seat, checked);
    return (
      match.refuse({ kind: 'action', seat, action: checked }) ??
      this.command({ type: 'act', seat, action: packed, automatic, turn, deal })
    );
  }

  answer(value: unknown, automatic = false): Text | undefined {
    const { match } = this.timeline;
    if (match.question && !this.logWriter.plays(match.question.seat)) return refusals.notYourSeat;
    return (
      match.refuse({ kind: 'answer', value }) ??
      this.command(this.logWriter.createAnswer(value, automatic))
    );
  }

  /** Has the dealer answer a question that it left to the player: real dice, or a chosen card. */
  deal(): Text | undefined {
    const { question } = this.timeline.match;
    return this.answer(question && this.dealer.answer(question), true);
  }

  undo(seat?: SeatId): Text | undefined {
    const { seats, history } = this.timeline;
    const target = this.findUndoTarget(seat);
    if (!target) return this.hasConfirmed ? refusals.settled : refusals.nothingToUndo;
    const referee = seats.find(({ id, referee }) => referee && this.logWriter.plays(id));
    return this.command({
      type: 'undo',
      keep: target.index,
      undone: getMovesDigest(history.moves.slice(target.index)),
      seat: seat ?? referee?.id ?? target.seat,
      tip: this.logWriter.refer(tipId(this.timeline.standing)),
    });
  }

  redo(): Text | undefined {
    return this.command({ type: 'redo', tip: this.logWriter.refer(tipId(this.timeline.standing)) });
  }

  vote(motion: EntryId, agree: boolean): Text | undefined {
    const asked = this.timeline.standing.motions.find(({ entry }) => entry.id === motion)?.entry
      .body;
    if (agree && asked?.type === 'sit' && asked.publicKey !== undefined) {
      (this.dealer.secrets.releasedTo ??= []).push(asked.publicKey);
    }
    return this.command({ type: 'vote', agree, motion: this.logWriter.refer(motion) });
  }

  join(name?: string): Text | undefined {
    return this.command({ type: 'join', name });
  }

  /** Whether the seat's holder is out of reach, and so is every other seated phone that could agree. */
  lacksWitness(seat: SeatId, reachable: readonly DeviceId[]): boolean {
    const { timeline } = this;
    const { open, teammateOf } = timeline.seats.find(({ id }) => id === seat) ?? {};
    if (open || teammateOf !== undefined) return false;
    const holder = timeline.standing.holders.get(seat) ?? this.device;
    return holder !== this.device && !reachable.some((device) => timeline.isSeated(device));
  }

  /** Takes an empty seat, or asks its holder for it, or failing that everyone seated in reach. */
  sit(seat: SeatId, reachable: readonly DeviceId[] = []): Text | undefined {
    const { timeline, dealer } = this;
    if (this.lacksWitness(seat, reachable)) return refusals.needsWitness;
    if (!timeline.standing.members.some(({ device }) => device === this.device)) this.join();
    const device = timeline.standing.holders.get(seat);
    if (device === undefined) {
      const isTeammate = timeline.seats.some(({ id, teammateOf }) => id === seat && teammateOf);
      const publicKey = isTeammate ? getPublicKey(dealer) : undefined;
      return this.command({ type: 'sit', seat, deciders: [], publicKey });
    }
    const holder = { device, lastEntry: lastEntryOf(timeline, device) };
    const isTakeover = !reachable.includes(device);
    const deciders = isTakeover ? reachable.filter((other) => timeline.isSeated(other)) : [device];
    // Its holder may have these too, although no acknowledgement came, and a hand dealt from them.
    if (isTakeover && !mayHoldSecrets(this, seat)) dealer.deleteOpenings(dealer.listSeals(seat));
    dealer.secrets.requestedSeats = [...new Set(dealer.secrets.requestedSeats).add(seat)];
    return this.command({ type: 'sit', seat, holder, deciders, publicKey: getPublicKey(dealer) });
  }

  stand(seat: SeatId): Text | undefined {
    return this.command({ type: 'stand', seat });
  }

  /** A free roll for all to see, with the dealer's dice unless real ones are given. */
  roll(typed: string, realFaces?: number[]): Text | undefined {
    return catchRefusal(() => {
      const roll = parseRoll(typed);
      const faces = realFaces ?? this.dealer.roll(roll.sides, `free ${this.timeline.steps.length}`);
      resolveRoll(roll, faces);
      return this.command({ type: 'roll', typed, faces });
    });
  }

  /** Whether one of these seats has yet to confirm the result here, which lets its deck be opened. */
  canConfirm(seats: readonly SeatId[] = this.seats): boolean {
    const { standing } = this.timeline;
    const { confirmedAt, openings } = this.dealer.secrets;
    // A seat's former holder may have confirmed, which does not open a deck on this phone.
    const awaitsOwnConfirmation = (seal: Seal): boolean =>
      confirmedAt !== tipId(standing) && seal in openings && !(seal in standing.opened);
    return decksOf(this.timeline).some(
      ({ owner, seal }) =>
        seats.includes(owner) &&
        (!standing.confirmed.includes(owner) || awaitsOwnConfirmation(seal)),
    );
  }

  confirm(): Text | undefined {
    const tip = tipId(this.timeline.standing);
    this.dealer.secrets.confirmedAt = tip;
    return this.command({ type: 'confirm', tip });
  }

  /** Records that the log replays alike under this app's rules, for the phones that join later. */
  upgrade(): void {
    this.command({ type: 'upgrade', format: FORMAT_VERSION, rules: this.game.rules.version });
  }

  /** Says which of the battle's phones cannot be reached. */
  setAway(devices: readonly DeviceId[]): void {
    this.runChores(() => {
      this.attendance.setAway(devices);
      this.reviewSecrets();
    });
  }

  /** Does what falls to this phone unasked. Call it on opening a battle. */
  respond(): void {
    this.runChores(() => this.handleArrival({ isPlay: false }));
  }

  notifySecretsArrived(): void {
    this.respond();
    this.logWriter.announce([]);
  }

  close(): void {
    this.logWriter.close();
  }

  private command(body: Body): Text | undefined {
    return this.logWriter.batch(() => {
      const refusal = this.logWriter.write(body);
      const isMove = body.type === 'act' || body.type === 'answer';
      this.reviewSecrets();
      this.responder.respond({ isAfterOwnMove: isMove && !refusal });
      return refusal;
    });
  }

  /** Listeners hear of deleted secrets even where no entry was written. */
  private runChores(work: () => void): void {
    const { deletedCount } = this.dealer.secrets;
    this.logWriter.batch(work);
    if (deletedCount !== this.dealer.secrets.deletedCount) this.logWriter.announce([]);
  }

  private handleArrival(arrival: { isPlay: boolean }): void {
    this.reviewSecrets();
    this.responder.respond();
    this.attendance.recordArrival(arrival);
  }

  private reviewSecrets(): void {
    acceptTeammates(this);
    deleteExposedSecrets(this);
    // The entries of a seated phone that is away could still give a seat back to this one.
    const isComplete = !this.attendance.away.some((device) => this.timeline.isSeated(device));
    if (isComplete) deleteForeignSecrets(this);
  }
}

function catchRefusal(command: () => Text | undefined): Text | undefined {
  try {
    return command();
  } catch (error) {
    if (error instanceof Problem) return error.text;
    throw error;
  }
}

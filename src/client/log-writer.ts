import type { Game } from '../engine/game';
import type { DeviceId, EntryId } from '../engine/log/log';
import type { GameTypes, SeatId } from '../engine/ruleset';
import { parseInput } from '../engine/schemas';
import { Problem, type Text } from '../engine/text';
import type { BattleEntry, Body } from '../engine/timeline/body';
import { getAnswerDeal } from '../engine/timeline/deal-binding';
import { type Step, Timeline } from '../engine/timeline/timeline';
import type { BattleDoc } from '../sync/battle-doc';
import { type RejectedAction, RejectionTracker } from './rejection-tracker';

export interface BattleChange<G extends GameTypes> {
  /** The steps that are new, or that were played again in another order. */
  steps: Step<G>[];
  /** This phone's own actions that have turned out void. */
  rejected: RejectedAction[];
}

/** The entries that change the game or its seats. */
const PLAY_TYPES: readonly Body['type'][] = [
  'act',
  'answer',
  'undo',
  'redo',
  'vote',
  'sit',
  'stand',
];

const isPlay = ({ entry, refusal }: Step): boolean =>
  !refusal && entry.body !== undefined && PLAY_TYPES.includes(entry.body.type);

/** Keeps a timeline in step with its document, writes this phone's entries, and tells of changes. */
export class LogWriter<G extends GameTypes> {
  readonly timeline: Timeline<G>;
  readonly device: DeviceId;
  /** Whether other phones' play has arrived since this phone last wrote. */
  hasUnrecordedPlay: boolean;
  private readonly listeners = new Set<(change: BattleChange<G>) => void>();
  private readonly rejections: RejectionTracker<G>;
  private announced: number;
  private writing = false;
  private cachedFingerprint: string | undefined;

  constructor(
    private readonly battle: BattleDoc,
    game: Game<G>,
    private readonly now: () => number,
    /** Called when others' entries have come, in time to write what they call for. */
    private readonly onArrival: (arrival: { isPlay: boolean }) => void,
  ) {
    const { rules } = game;
    this.device = battle.device;
    this.timeline = new Timeline(rules, parseInput(rules.setupSchema, battle.setup?.setup));
    battle.catchUp();
    this.timeline.follow(battle.log.entries, 0);
    this.announced = this.timeline.steps.length;
    const last = this.timeline.steps.findLast(
      (step) => isPlay(step) || step.entry.device === this.device,
    );
    this.hasUnrecordedPlay = last !== undefined && last.entry.device !== this.device;
    this.rejections = new RejectionTracker(game, this.timeline, this.device);
    battle.doc.on('afterAllTransactions', this.onTransactions);
  }

  get fingerprint(): string {
    return (this.cachedFingerprint ??= this.timeline.match.fingerprint());
  }

  get headEntries(): BattleEntry[] {
    return this.battle.log.headEntries;
  }

  plays(seat: SeatId): boolean {
    return this.timeline.playerOf(seat) === this.device;
  }

  /** An id as the next entry should name it: not at all, if it is that entry's first parent. */
  refer(id: EntryId | undefined): EntryId | undefined {
    return id === this.battle.log.heads[0] ? undefined : id;
  }

  createAnswer(value: unknown, automatic: boolean): Body {
    return {
      type: 'answer',
      value,
      automatic,
      question: this.refer(this.timeline.match.questionId),
      deal: getAnswerDeal(this.timeline.match),
    };
  }

  /** Entries written together travel and are stored together, and the screen changes once. */
  batch<Result>(work: () => Result): Result {
    this.writing = true;
    try {
      return this.battle.doc.transact(work);
    } finally {
      this.writing = false;
      this.follow();
      const steps = this.timeline.steps.slice(this.announced);
      this.announced = this.timeline.steps.length;
      if (steps.length > 0) this.announce(steps);
    }
  }

  /** Within a batch: appends an entry and plays it. Returns why it is too large or void, if it is. */
  write(body: Body): Text | undefined {
    let id: EntryId;
    try {
      id = this.battle.append(body, this.now());
    } catch (error) {
      if (error instanceof Problem) return error.text;
      throw error;
    }
    this.hasUnrecordedPlay = false;
    this.follow();
    const refusal = this.timeline.steps.findLast(({ entry }) => entry.id === id)?.refusal;
    if (refusal) this.rejections.markReported(id);
    return refusal;
  }

  subscribe(listener: (change: BattleChange<G>) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  announce(steps: Step<G>[]): void {
    const change = { steps, rejected: this.rejections.findNewRejections(steps) };
    for (const listener of this.listeners) listener(change);
  }

  close(): void {
    this.battle.doc.off('afterAllTransactions', this.onTransactions);
  }

  private readonly onTransactions = (): void => {
    if (this.writing || !this.follow()) return;
    const arrived = this.timeline.steps.slice(this.announced);
    const arrival = {
      isPlay: arrived.some((step) => step.entry.device !== this.device && isPlay(step)),
    };
    this.hasUnrecordedPlay ||= arrival.isPlay;
    this.batch(() => this.onArrival(arrival));
  };

  /** Returns whether anything was new. */
  private follow(): boolean {
    const { timeline, battle } = this;
    const kept = battle.catchUp();
    if (kept === battle.log.entries.length) return false;
    this.rejections.recordWording(kept);
    timeline.follow(battle.log.entries, kept);
    this.announced = Math.min(this.announced, kept);
    this.cachedFingerprint = undefined;
    return true;
  }
}

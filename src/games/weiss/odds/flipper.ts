// Damage odds over counts alone. It follows rules/deck-top.ts and rules/interrupts.ts card by
// card, and the tests hold it to what those give.
import { CLOCK_SIZE, LOSING_LEVEL, type RefreshRule } from '../rules/vocabulary';

export interface Pile {
  cards: number;
  climaxes: number;
}

/** One way that the defender's zones may stand. */
export interface Counts {
  deck: number;
  /** Among the cards of the deck whose place is not known. */
  climaxes: number;
  waiting: number;
  waitingClimaxes: number;
  clock: number;
  clockClimaxes: number;
  level: number;
  points: number;
  /** The deck is still the first one, so cards may lie in known places. */
  first: boolean;
  lost: boolean;
}

/** Goes on with counts that are its own to change. */
type Then = (counts: Counts, chance: number) => void;

/** Spelled out, since a spread takes several times as long and this is most of the work. */
const copy = (counts: Counts): Counts => ({
  deck: counts.deck,
  climaxes: counts.climaxes,
  waiting: counts.waiting,
  waitingClimaxes: counts.waitingClimaxes,
  clock: counts.clock,
  clockClimaxes: counts.clockClimaxes,
  level: counts.level,
  points: counts.points,
  first: counts.first,
  lost: counts.lost,
});

/** Follows every way that a hit can go. */
export class Flipper {
  /** By the number of cards left: how many of them are unseen. */
  private readonly unseen: number[] = [0];

  /** `known` is the first deck, top first: whether each card is a climax, where that is known. */
  constructor(
    private readonly rule: RefreshRule,
    private readonly known: readonly (boolean | undefined)[],
  ) {
    for (const card of known.toReversed()) {
      this.unseen.push((this.unseen.at(-1) ?? 0) + Number(card === undefined));
    }
  }

  /** Deals damage, and runs the check timing after it. */
  hit(start: Counts, damage: number, ends: { taken: Then; cancelled: Then }): void {
    const flip = (before: Counts, chance: number, flipped: number): void => {
      if (before.lost || before.deck === 0) {
        before.lost = true;
        ends.taken(before, chance);
      } else if (flipped === damage) {
        before.clock += damage;
        this.check(before, chance, ends.taken);
      } else {
        const likelihood = this.climaxChance(before);
        if (likelihood > 0) cancel(this.take(copy(before), true), chance * likelihood, flipped + 1);
        if (likelihood === 1) return;
        const rest = chance * (1 - likelihood);
        if (this.take(before, false).deck > 0) flip(before, rest, flipped + 1);
        else this.interrupts(before, rest, (counts, now) => flip(counts, now, flipped + 1));
      }
    };
    const cancel = (before: Counts, chance: number, flipped: number): void =>
      this.interrupts(before, chance, (counts, now) => {
        counts.waiting += flipped;
        counts.waitingClimaxes++;
        this.check(counts, now, ends.cancelled);
      });
    this.check(copy(start), 1, (counts, chance) => flip(counts, chance, 0));
  }

  private topCard({ deck, first }: Counts): boolean | undefined {
    return first ? this.known[this.known.length - deck] : undefined;
  }

  private climaxChance(counts: Counts): number {
    const { deck, climaxes, first } = counts;
    const known = this.topCard(counts);
    return known === undefined ? climaxes / (first ? (this.unseen[deck] ?? deck) : deck) : +known;
  }

  private take(counts: Counts, climax: boolean): Counts {
    if (climax && this.topCard(counts) === undefined) counts.climaxes--;
    counts.deck--;
    return counts;
  }

  private penalty(counts: Counts, chance: number, then: Then): void {
    const likelihood = this.climaxChance(counts);
    counts.clock++;
    if (likelihood > 0) {
      const unlucky = this.take(copy(counts), true);
      unlucky.clockClimaxes++;
      then(unlucky, chance * likelihood);
    }
    if (likelihood < 1) then(this.take(counts, false), chance * (1 - likelihood));
  }

  /** With both due, the defender refreshes first, as players nearly always do. */
  private interrupts(counts: Counts, chance: number, then: Then): void {
    for (;;) {
      if (counts.deck === 0 && counts.waiting > 0) {
        reshuffle(counts);
        if (this.rule === 'current') break;
        counts.points++;
      } else if (counts.clock >= CLOCK_SIZE) levelUp(counts);
      else {
        then(counts, chance);
        return;
      }
    }
    this.penalty(counts, chance, (next, now) => this.interrupts(next, now, then));
  }

  private check(before: Counts, chance: number, then: Then): void {
    this.interrupts(before, chance, (counts, likely) => {
      counts.lost = counts.level >= LOSING_LEVEL || counts.deck === 0;
      if (counts.lost || counts.points === 0) then(counts, likely);
      else {
        counts.points--;
        this.penalty(counts, likely, (next, now) => this.check(next, now, then));
      }
    });
  }
}

function reshuffle(counts: Counts): void {
  counts.deck = counts.waiting;
  counts.climaxes = counts.waitingClimaxes;
  counts.waiting = counts.waitingClimaxes = 0;
  counts.first = false;
}

/** Climaxes reach the clock one at a time, so all of them are among its bottom seven. */
function levelUp(counts: Counts): void {
  counts.level++;
  counts.clock -= CLOCK_SIZE;
  counts.waiting += CLOCK_SIZE - 1;
  counts.waitingClimaxes += Math.min(counts.clockClimaxes, CLOCK_SIZE - 1);
  counts.clockClimaxes = 0;
}

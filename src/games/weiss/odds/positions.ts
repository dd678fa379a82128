import { itemAt, range } from '../../../engine/lists';
import { CLOCK_SIZE } from '../rules/vocabulary';
import { type Counts, Flipper } from './flipper';
import type { Defender } from './odds';

export const END = -1;

const choose = (n: number, k: number): number =>
  k < 0 || k > n ? 0 : range(k).reduce((ways, index) => (ways * (n - index)) / (index + 1), 1);

const depthOf = ({ level, clock }: Counts): number => level * CLOCK_SIZE + clock;

/**
 * The deck and the depth fix the waiting room's size, since no card leaves these zones. Once the
 * game is lost, only the depth still matters.
 */
function keyOf(counts: Counts): number {
  if (counts.lost) return -depthOf(counts) - 1;
  const { deck, climaxes, waitingClimaxes, clockClimaxes, first } = counts;
  const piles = (((deck << 6) | climaxes) << 6) | waitingClimaxes;
  return (((((piles << 3) | clockClimaxes) << 5) | depthOf(counts)) << 1) | Number(first);
}

/** Numbers each way that the defender's zones may stand, and finds once where a hit leads from it. */
export class Positions {
  /** The chances of the first positions: one for each number of climaxes that the deck may hold. */
  readonly starts: number[] = [];
  /** All ways on, in runs that each close with `END`. Flat lists spare the garbage collector. */
  readonly targets: number[] = [];
  readonly chances: number[] = [];
  private readonly flipper: Flipper;
  private readonly counts: Counts[] = [];
  private readonly numbers = new Map<number, number>();
  /** By damage, and then by position. */
  private readonly firstWays: number[][] = [];

  constructor({ rules, deck, unseen, waitingRoom, clock, level, refreshPoints = 0 }: Defender) {
    this.flipper = new Flipper(rules, deck);
    const drawn = deck.filter((card) => card === undefined).length;
    for (const climaxes of range(unseen.climaxes + 1)) {
      const others = choose(unseen.cards - unseen.climaxes, drawn - climaxes);
      if (others === 0) continue;
      this.starts.push((choose(unseen.climaxes, climaxes) * others) / choose(unseen.cards, drawn));
      this.counts.push({
        deck: deck.length,
        climaxes,
        waiting: waitingRoom.cards,
        waitingClimaxes: waitingRoom.climaxes,
        clock: clock.cards,
        clockClimaxes: clock.climaxes,
        level,
        points: refreshPoints,
        first: true,
        lost: false,
      });
    }
  }

  get size(): number {
    return this.counts.length;
  }

  /** Whether the game is lost here, and how many cards have gone into the clock. */
  fate(position: number): { lost: boolean; cards: number } {
    const counts = itemAt(this.counts, position);
    return { lost: counts.lost, cards: depthOf(counts) - depthOf(itemAt(this.counts, 0)) };
  }

  /** Where the ways on from a position begin, for this much damage. */
  waysFrom(from: number, soul: number): number {
    const damage = Math.max(soul, 0);
    const known = (this.firstWays[damage] ??= []);
    while (known.length <= from) known.push(END);
    const first = known[from] ?? END;
    return first === END ? (known[from] = this.follow(from, damage)) : first;
  }

  cancelChance(damage: number): number {
    let total = 0;
    this.starts.forEach((weight, position) => {
      this.flipper.hit(itemAt(this.counts, position), damage, {
        taken: () => undefined,
        cancelled: (_, chance) => (total += weight * chance),
      });
    });
    return total;
  }

  private follow(from: number, damage: number): number {
    const first = this.targets.length;
    const start = itemAt(this.counts, from);
    if (start.lost) this.addWay(from, 1);
    else this.flipper.hit(start, damage, this.arrivals);
    this.addWay(END, 0);
    return first;
  }

  private addWay(to: number, chance: number): void {
    this.targets.push(to);
    this.chances.push(chance);
  }

  private readonly arrive = (counts: Counts, chance: number): void => {
    const key = keyOf(counts);
    let to = this.numbers.get(key);
    if (to === undefined) this.numbers.set(key, (to = this.counts.push(counts) - 1));
    this.addWay(to, chance);
  };

  private readonly arrivals = { taken: this.arrive, cancelled: this.arrive };
}

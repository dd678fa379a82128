import { itemAt, range } from '../../../engine/lists';
import type { RefreshRule } from '../rules/vocabulary';
import type { Pile } from './flipper';
import { END, Positions } from './positions';

export const MAX_HITS = 20;

/** The limit of the search for an order, in the units of `Calculator.work`. */
export const MAX_SEARCH_WORK = 60_000_000;

/** Finding a transition takes about as long as this many multiplications along a known one. */
const TRANSITION_WORK = 20;
/** The fixed cost of applying one hit, however few positions it starts from. */
const HIT_WORK = 2000;

export interface Defender {
  rules: RefreshRule;
  /** Top first: whether each card is a climax, where that is known. */
  deck: readonly (boolean | undefined)[];
  /** The unseen cards of the deck are a fair sample of these. */
  unseen: Pile;
  waitingRoom: Pile;
  clock: Pile;
  level: number;
  refreshPoints?: number;
}

/** The cards that the attacker's trigger checks come from. */
export interface Attacker {
  cards: number;
  soulTriggers: number;
  /** Cards with two soul icons, besides those. */
  doubleSouls?: number;
}

/** Plain damage, or an attack that first takes a trigger check. */
export type Hit = number | { soul: number };

export interface Odds {
  lethal: number;
  /** By the number of cards put into the clock, refresh penalties included. */
  taken: number[];
}

export interface BestOrder {
  hits: Hit[];
  lethal: number;
  /** False where the search reached its work limit, so that an untried order may be likelier. */
  complete: boolean;
}

/**
 * The chances after some hits. Each position of the defender has a row of cells, one for each way
 * that the attacker's soul icons may have been spent.
 */
interface Spread {
  reached: number[];
  cells: Float64Array;
  checks: number;
}

/** What a trigger check may add: the damage, how many cells on it leads, and its chance by cell. */
type Trigger = [damage: number, step: number, chances: number[]];

/** Exact odds of one row of hits, in any order. */
export class Calculator {
  private readonly positions: Positions;
  /** A row counts single souls first, and then doubles. */
  private readonly singles: number;
  private readonly width: number;
  /** Cells to use again, since allocating them takes as long as filling them. */
  private readonly slots: Float64Array[] = [];
  private cellOperations = 0;
  private givenOdds?: Odds;

  constructor(
    defender: Defender,
    private readonly hits: readonly Hit[],
    private readonly attacker: Attacker = { cards: 0, soulTriggers: 0 },
  ) {
    const checks = hits.filter((hit) => typeof hit !== 'number').length;
    this.positions = new Positions(defender);
    this.singles = Math.min(checks, attacker.soulTriggers) + 1;
    this.width = this.singles * (Math.min(checks, attacker.doubleSouls ?? 0) + 1);
  }

  /** The work done so far. It is counted, not timed, so every machine finds the same order. */
  get work(): number {
    return this.cellOperations + this.positions.targets.length * TRANSITION_WORK;
  }

  odds(): Odds {
    return (this.givenOdds ??= this.calculateOdds(this.hits));
  }

  private calculateOdds(hits: readonly Hit[]): Odds {
    return this.oddsIn(
      hits.reduce((spread, hit, index) => this.after(spread, hit, index % 2), this.start()),
    );
  }

  /**
   * The likeliest order to be lethal, which is the given one unless another beats it. The search
   * stops once it has done `maxWork`, not counting the odds of the given order.
   */
  findBestOrder(maxWork = MAX_SEARCH_WORK): BestOrder {
    let best = { hits: [...this.hits], lethal: this.odds().lethal };
    if (new Set(this.hits.map(labelOf)).size <= 1) return { ...best, complete: true };
    const workLimit = this.work + maxWork;
    const compareOrder = (hits: Hit[], { lethal }: Odds): void => {
      if (lethal > best.lethal + 1e-12) best = { hits, lethal };
    };
    const searchOrders = (spread: Spread, done: Hit[], left: Hit[]): boolean => {
      if (left.length === 0) compareOrder(done, this.oddsIn(spread));
      return left.every((hit, index) => {
        if (left.findIndex((other) => labelOf(other) === labelOf(hit)) < index) return true;
        if (this.work >= workLimit) return false;
        const next = this.after(spread, hit, done.length);
        return searchOrders(next, [...done, hit], left.toSpliced(index, 1));
      });
    };

    // A search that is cut short varies only the last hits, so it starts from the best of these.
    const ascending = this.hits.toSorted((a, b) => getBaseDamage(a) - getBaseDamage(b));
    for (const hits of [ascending, ascending.toReversed()]) {
      if (this.work < workLimit) compareOrder(hits, this.calculateOdds(hits));
    }
    const complete = searchOrders(this.start(), [], best.hits);
    return { ...best, complete };
  }

  private start(): Spread {
    const { starts } = this.positions;
    const cells = new Float64Array(starts.length * this.width);
    starts.forEach((chance, position) => (cells[position * this.width] = chance));
    return { reached: range(starts.length), cells, checks: 0 };
  }

  private triggers(hit: Hit, checks: number): Trigger[] {
    const { singles, width } = this;
    const cells = range(width);
    if (typeof hit === 'number') return [[hit, 0, cells.map(() => 1)]];
    const { cards, soulTriggers, doubleSouls = 0 } = this.attacker;
    const left = cards - checks;
    const single = cells.map((cell) => soulTriggers - (cell % singles));
    const double = cells.map((cell) => doubleSouls - Math.floor(cell / singles));
    const none = cells.map((cell) => left - itemAt(single, cell) - itemAt(double, cell));
    const shares = (counts: number[]): number[] => counts.map((count) => Math.max(count, 0) / left);
    const triggers: Trigger[] = [
      [hit.soul, 0, shares(none)],
      [hit.soul + 1, 1, shares(single)],
      [hit.soul + 2, singles, shares(double)],
    ];
    return triggers.filter(([, , chances]) => chances.some((chance) => chance > 0));
  }

  /** Spreads that are in use together must be given different slots. */
  private after({ reached, cells, checks }: Spread, hit: Hit, slot: number): Spread {
    const { positions, width } = this;
    const { targets, chances } = positions;
    const triggers = this.triggers(hit, checks);
    // Finding every way on first settles how many positions need a row.
    for (const [damage] of triggers) for (const from of reached) positions.waysFrom(from, damage);
    const next = this.emptyCells(slot);
    const isReached = new Uint8Array(positions.size);
    const now: number[] = [];
    let operations = HIT_WORK + (positions.size + reached.length * triggers.length) * width;
    for (const [damage, step, shares] of triggers) {
      for (const from of reached) {
        const first = positions.waysFrom(from, damage);
        for (let cell = 0; cell + step < width; cell++) {
          const weight = (cells[from * width + cell] ?? 0) * (shares[cell] ?? 0);
          if (weight === 0) continue;
          for (let way = first, to; (to = targets[way] ?? END) !== END; way++) {
            const index = to * width + cell + step;
            next[index] = (next[index] ?? 0) + weight * (chances[way] ?? 0);
            if (isReached[to] === 0) now.push(to);
            isReached[to] = 1;
            operations++;
          }
        }
      }
    }
    this.cellOperations += operations;
    return { reached: now, cells: next, checks: checks + Number(typeof hit !== 'number') };
  }

  private emptyCells(slot: number): Float64Array {
    const size = this.positions.size * this.width;
    const kept = this.slots[slot];
    if (kept && kept.length >= size) return kept.fill(0, 0, size);
    return (this.slots[slot] = new Float64Array(size * 2));
  }

  private oddsIn({ reached, cells }: Spread): Odds {
    const taken: number[] = [];
    let lethal = 0;
    for (const position of reached) {
      const { lost, cards } = this.positions.fate(position);
      let chance = 0;
      for (let cell = 0; cell < this.width; cell++)
        chance += cells[position * this.width + cell] ?? 0;
      while (taken.length <= cards) taken.push(0);
      taken[cards] = itemAt(taken, cards) + chance;
      if (lost) lethal += chance;
    }
    return { lethal: Math.min(lethal, 1), taken };
  }
}

/** The chance that this much damage, dealt now, is cancelled. */
export const cancelChance = (defender: Defender, damage: number): number =>
  new Positions(defender).cancelChance(damage);

export const labelOf = (hit: Hit): string =>
  typeof hit === 'number' ? String(hit) : `soul ${hit.soul}`;

const getBaseDamage = (hit: Hit): number => (typeof hit === 'number' ? hit : hit.soul);

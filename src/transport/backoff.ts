/** Says when to try again, doubling the wait each time. */
export class Backoff {
  private wait: number;
  private dueAt = -Infinity;

  constructor(
    private readonly shortest: number,
    private readonly longest: number,
  ) {
    this.wait = shortest;
  }

  isDue(now: number): boolean {
    return now >= this.dueAt;
  }

  tried(now: number): void {
    this.dueAt = now + this.wait;
    this.wait = Math.min(this.longest, this.wait * 2);
  }

  /** Waits the shortest time from now. */
  restart(now: number): void {
    this.wait = this.shortest;
    this.tried(now);
  }
}

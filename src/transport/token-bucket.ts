import type { Rate } from './limits';

/** A token bucket. */
export class TokenBucket {
  private tokens: number;

  constructor(
    private readonly rate: Rate,
    private countedAt: number,
  ) {
    this.tokens = rate.burst;
  }

  take(now: number): boolean {
    const earned = ((now - this.countedAt) * this.rate.perSecond) / 1000;
    this.tokens = Math.min(this.rate.burst, this.tokens + earned);
    this.countedAt = now;
    if (this.tokens < 1) return false;
    this.tokens -= 1;
    return true;
  }
}

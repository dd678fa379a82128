import { uint32 } from 'lib0/random';
import { TokenBucket } from './token-bucket';
import { Backoff } from './backoff';
import { pack, unpack } from './codec';
import { MAX_PHONES } from './limits';
import { negotiation } from './messages';
import type { Call, Channel, Dialer, Offer } from './platform';

const FIRST_RETRY_MS = 6000;
const LAST_RETRY_MS = 120_000;
/** A browser allows a page only so many connections, so offers are not answered at any rate. */
const ANSWER_RATE = { perSecond: 1, burst: MAX_PHONES * 2 };

export interface ConnectionNegotiatorOptions {
  device: string;
  dialer: Dialer;
  uptime: () => number;
  send: (to: string, payload: Uint8Array) => void;
  onOpen: (channel: Channel) => void;
}

interface Attempt {
  call: number;
  startedAt: number;
  channel?: Channel;
  offer?: Offer;
}

/** Exchanges compact SDPs through the room or a mutual friend. Of two phones, the first by id calls. */
export class ConnectionNegotiator {
  private readonly attempts = new Map<string, Attempt>();
  private readonly retries = new Map<string, { session: number | undefined; backoff: Backoff }>();
  private readonly answers: TokenBucket;

  constructor(private readonly options: ConnectionNegotiatorOptions) {
    this.answers = new TokenBucket(ANSWER_RATE, options.uptime());
  }

  /** `unlinked` are the phones that a message can reach but no link does, with their sessions. */
  tick(unlinked: ReadonlyMap<string, number | undefined>): void {
    const now = this.options.uptime();
    for (const [device, { session }] of this.retries) {
      const hasReloaded = (unlinked.get(device) ?? session) !== session;
      if (!unlinked.has(device) || hasReloaded) this.retries.delete(device);
    }
    for (const [device, { startedAt }] of this.attempts) {
      if (now - startedAt > LAST_RETRY_MS) this.abandon(device);
    }
    for (const [device, session] of unlinked) {
      if (device < this.options.device) continue;
      const retry = this.retries.get(device) ?? {
        session,
        backoff: new Backoff(FIRST_RETRY_MS, LAST_RETRY_MS),
      };
      this.retries.set(device, retry);
      if (!retry.backoff.isDue(now)) continue;
      retry.backoff.tried(now);
      void this.attempt(device, 'offer', uint32(), async (attempt) => {
        attempt.offer = await this.options.dialer.offer();
        return attempt.offer;
      });
    }
  }

  /** A message may come twice, by the room and by a friend. */
  receive(from: string, payload: Uint8Array): void {
    const received = unpack(negotiation, payload);
    const attempt = this.attempts.get(from);
    if (received?.type === 'answer' && attempt?.call === received.call) {
      attempt.offer?.accept(received.sdp).catch(() => attempt.channel?.close());
      delete attempt.offer;
    } else if (received?.type === 'offer' && attempt?.call !== received.call) {
      if (!this.answers.take(this.options.uptime())) return;
      const { call, sdp } = received;
      void this.attempt(from, 'answer', call, () => this.options.dialer.answer(sdp));
    }
  }

  close(): void {
    for (const device of this.attempts.keys()) this.abandon(device);
  }

  private async attempt(
    device: string,
    type: 'offer' | 'answer',
    call: number,
    dial: (attempt: Attempt) => Promise<Call>,
  ): Promise<void> {
    this.abandon(device);
    if (this.attempts.size >= MAX_PHONES * 2) return;
    const attempt: Attempt = { call, startedAt: this.options.uptime() };
    this.attempts.set(device, attempt);
    // A bad SDP or a browser without a network: the caller tries again later.
    const { sdp, channel } = (await dial(attempt).catch(() => undefined)) ?? {};
    if (!sdp || !channel) return;
    if (this.attempts.get(device) !== attempt) {
      channel.close();
      return;
    }
    attempt.channel = channel;
    this.options.send(device, pack(negotiation, { type, call, sdp }));
    if (!(await channel.opened)) return;
    delete attempt.channel;
    this.options.onOpen(channel);
  }

  private abandon(device: string): void {
    this.attempts.get(device)?.channel?.close();
    this.attempts.delete(device);
  }
}

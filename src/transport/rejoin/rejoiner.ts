import { pack, unpack } from '../codec';
import { makePairingCode, parsePairingCode } from '../pairing-code';
import type { Members, RejoinContext } from './context';
import { rejoinMessage } from './messages';
import { type AddressedAnswer, Redialer } from './redialer';
import { SparePool } from './spare-pool';
import { type RejoinStorage, RejoinStore } from './store';

/** A longer interval between two ticks means that the page was suspended. */
const SUSPENSION_MS = 5000;

export interface RejoinerOptions extends Omit<RejoinContext, 'store'> {
  storage: RejoinStorage;
  wallClock: () => number;
}

/** Opens channels to members that no route reaches, with no server. See docs/rejoining.md. */
export class Rejoiner {
  private readonly store: RejoinStore;
  private readonly pool: SparePool;
  private readonly redialer: Redialer;
  private tickedAt: number;

  constructor(private readonly options: RejoinerOptions) {
    this.store = new RejoinStore(options.storage, options.driver, options.wallClock);
    const context = { ...options, store: this.store };
    this.pool = new SparePool(context);
    this.redialer = new Redialer(context, (device) => this.pool.connectSpares(device));
    this.tickedAt = options.wallClock();
  }

  tick(members: Members): void {
    const now = this.options.wallClock();
    if (now - this.tickedAt > SUSPENSION_MS) this.resetBackoff();
    this.tickedAt = now;
    this.pool.tick(members);
    this.redialer.tick(members);
  }

  /** Takes what the rejoiner of the member `from` passed to `send`. */
  receive(from: string, body: Uint8Array): void {
    const message = unpack(rejoinMessage, body);
    if (!message) return;
    const { revision } = message;
    if (message.type === 'ack') this.pool.acknowledge(from, revision);
    else {
      // The ack lets the sender close its earlier spares, so it waits for the write.
      void this.store
        .setAdvertisement(from, message)
        .then(() => this.options.send(from, pack(rejoinMessage, { type: 'ack', revision })));
    }
  }

  /** Dials the members that are away now, without waiting for the next retry. */
  resetBackoff(): void {
    this.redialer.resetBackoff();
  }

  listAnswers(): AddressedAnswer[] {
    return this.redialer.listAnswers();
  }

  /** Adds `answers` to the first code of a pairing. */
  extendCode(code: string, answers: readonly AddressedAnswer[]): string {
    const offer = parsePairingCode(code);
    if (offer.type !== 'offer' || answers.length === 0) return code;
    return makePairingCode({ ...offer, rejoin: { device: this.options.device, answers } });
  }

  /** Resolves to whether a channel opened. Returns undefined if `code` answers no unused spare. */
  acceptCode(code: string): Promise<boolean> | undefined {
    const offer = parsePairingCode(code);
    if (offer.type !== 'offer' || !offer.rejoin) return undefined;
    return this.pool.acceptAnswers(offer.rejoin.device, offer.rejoin.answers);
  }

  close(): void {
    this.pool.close();
    this.redialer.close();
  }
}

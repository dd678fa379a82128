import { decodeSdp, encodeSdp } from '../compact-sdp';
import { EventQueue } from '../event-queue';
import { seededShares } from './random';
import { Scheduler } from './scheduler';

const RETRY_MS = 500;
const WINDOW_BYTES = 128 * 1024;

/** Like a data channel: reliable and ordered, holding its frames for as long as an outage lasts. */
class FakeChannel {
  readonly localFingerprint = crypto.getRandomValues(new Uint8Array(32));
  other;
  closed = false;
  private readonly events = new EventQueue();
  private readonly inFlight = [];
  private bytesInFlight = 0;

  constructor(
    private readonly network,
    readonly host,
  ) {
    this.opened = new Promise((resolve) => (this.resolveOpened = resolve));
  }

  get remoteFingerprint() {
    return this.other.localFingerprint;
  }

  get full() {
    return this.bytesInFlight > WINDOW_BYTES;
  }

  send(frame) {
    if (this.closed) return;
    this.network.onFrame(this.host, this.other.host, frame);
    this.inFlight.push({ frame: frame.slice(), due: this.network.time.now + this.network.delay() });
    this.bytesInFlight += frame.length;
    if (this.inFlight.length === 1) this.deliverNext();
    if (this.network.repeats(frame)) {
      this.network.time.after(5000 * this.network.random(), () => this.send(frame));
    }
  }

  listen(listener) {
    this.events.listen(listener);
  }

  close() {
    if (this.closed) return;
    this.closed = true;
    this.network.time.settle(this.resolveOpened, false);
    this.events.put((listener) => listener.closed());
    const { other } = this;
    if (!other || !this.network.reaches(this.host, other.host)) return;
    this.network.time.after(this.network.delay(), () => other.close());
  }

  connect(other) {
    const { network } = this;
    [this.other, other.other] = [other, this];
    network.time.after(RETRY_MS / 5 + network.delay(), () => {
      if (this.closed || other.closed) return;
      if (!network.reaches(this.host, other.host)) return this.connect(other);
      for (const end of [this, other]) network.time.settle(end.resolveOpened, true);
    });
  }

  private deliverNext() {
    const { network, other } = this;
    network.time.at(this.inFlight[0].due, () => {
      if (this.closed || other.closed) return;
      if (!network.reaches(this.host, other.host)) {
        this.inFlight[0].due = network.time.now + RETRY_MS;
        return this.deliverNext();
      }
      const wasFull = this.full;
      const { frame } = this.inFlight.shift();
      this.bytesInFlight -= frame.length;
      if (this.inFlight.length > 0) this.deliverNext();
      other.events.put((listener) => listener.frame(frame));
      if (wasFull && !this.full) this.events.put((listener) => listener.drained());
    });
  }
}

/** Phones, channels and a room in simulated time. A host is one run of the app on one phone. */
export class FakeNetwork {
  readonly time = new Scheduler();
  /** Whether the signalling endpoint answers. */
  hasRoom = true;
  /** Whether packets pass between two phones, by name. */
  passes = (from, to) => from !== to;
  /** Whether a frame is to be sent again some seconds later. */
  repeats = () => false;
  onFrame = () => {};
  delay = () => 5 + 10 * this.random();
  private readonly channels = [];
  private readonly participants = new Set();

  constructor(seed = 1) {
    this.random = seededShares(seed);
  }

  reaches(a, b) {
    return a.alive && b.alive && this.passes(a.name, b.name) && this.passes(b.name, a.name);
  }

  /** Cuts the phones of each group off from all others. With no groups, heals the network. */
  split(...groups) {
    const side = (name) => groups.findIndex((group) => group.includes(name));
    this.passes = (from, to) => side(from) === side(to);
  }

  /** A `Platform`. Set its `alive` to false to let it vanish without a word. */
  host(name, { wallClockError = 0 } = {}) {
    const { time } = this;
    const bootedAt = time.now - 1e5 * this.random();
    const host = {
      name,
      alive: true,
      uptime: () => time.now - bootedAt,
      wallClock: () => Math.round(1.8e12 + time.now + wallClockError),
      every(ms, task) {
        let stopped = false;
        const repeat = () => {
          if (stopped || !host.alive) return;
          time.after(ms, repeat);
          task();
        };
        time.after(ms, repeat);
        return () => (stopped = true);
      },
      openRoom: (options) => this.openRoom(host, options),
      dialer: {
        offer: async () => {
          const { sdp, channel } = await this.call(host);
          return { sdp, channel, accept: async (answer) => channel.connect(this.find(answer)) };
        },
        answer: async (offer) => this.find(offer) && this.call(host),
      },
    };
    return host;
  }

  private call(host) {
    const channel = new FakeChannel(this, host);
    const sdp = encodeSdp({
      ufrag: 'fake',
      password: 'fake',
      fingerprint: new Uint8Array(32),
      candidates: [{ address: '192.0.2.1', port: this.channels.push(channel) - 1 }],
    });
    return new Promise((resolve) => this.time.settle(resolve, { sdp, channel }));
  }

  private find(sdp) {
    return this.channels[decodeSdp(sdp).candidates[0].port];
  }

  private openRoom(host, options) {
    const visitor = { host, ...options };
    const company = () =>
      [...this.participants].filter(
        (other) =>
          this.hasRoom &&
          other !== visitor &&
          other.invitation.key === options.invitation.key &&
          this.reaches(host, other.host),
      );
    const hasRoom = () => this.hasRoom;
    this.participants.add(visitor);
    return {
      get state() {
        return hasRoom() ? 'open' : 'unavailable';
      },
      get present() {
        return company().map(({ me }) => me);
      },
      send: (to, payload) => {
        for (const other of company().filter(({ me }) => me.device === to)) {
          this.time.after(this.delay(), () => other.onSignal(options.me.device, payload));
        }
      },
      tick() {},
      close: () => this.participants.delete(visitor),
    };
  }
}

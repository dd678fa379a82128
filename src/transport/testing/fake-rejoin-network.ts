import { PORT_COUNT } from '../rejoin/port-code';
import { FakeNetwork } from './fake-network';

const LOST_HOST = { alive: false };

/** A fake network whose hosts have a `RejoinDriver`. */
export class FakeRejoinNetwork extends FakeNetwork {
  /** The names of the phones whose browser cannot listen. */
  readonly withoutListener = new Set();
  /** Every spare, attempt and listener that was created, by ufrag. */
  readonly endpoints = new Map();
  readCount = 0;
  /** Whether the checks of one row arrive. */
  deliversRow = () => true;
  /** Called when a phone has taken the answer to one of its spares. */
  onAccept = () => {};

  host(name, options) {
    const host = super.host(name, options);
    host.rejoinDriver = {
      canListen: !this.withoutListener.has(name),
      createCertificate: async () => ({ expires: Infinity }),
      isCertificate: (value) => value?.expires !== undefined,
      createSpare: (_, onCheck) => this.createSpare(host, onCheck),
      createAttempt: (_, spare) => this.createAttempt(host, spare),
      createListener: () => this.createListener(host),
      sendRows: ([{ ufrag }], rows) => {
        const listener = this.endpoints.get(ufrag);
        if (this.responds(listener, host)) listener.rows.push(...rows.filter(this.deliversRow));
        return () => {};
      },
    };
    return host;
  }

  /** As the screen lock of an iPhone does: the page goes on, and is told nothing. */
  killSockets(host) {
    for (const channel of this.channels) if (channel.host === host) channel.host = LOST_HOST;
  }

  /** As Firefox does in a long outage. */
  closeLinks() {
    for (const channel of this.channels) if (channel.other) channel.close();
  }

  /** The kinds of a host's connections that are neither closed nor links. */
  listIdle(host) {
    return [...this.endpoints.values()]
      .filter(({ channel }) => channel.host === host && !channel.closed && !channel.other)
      .map(({ kind }) => kind)
      .sort();
  }

  private responds({ channel }, host) {
    return !channel.closed && this.reaches(host, channel.host);
  }

  private async createEndpoint(host, kind) {
    const { channel } = await this.call(host);
    const ufrag = `z${this.endpoints.size}`.padEnd(6, '+');
    const candidates = [{ address: '192.0.2.1', port: 1 }];
    const sdp = { ufrag, password: ufrag.repeat(3), fingerprint: new Uint8Array(32), candidates };
    const endpoint = { kind, sdp, channel };
    this.endpoints.set(ufrag, endpoint);
    return endpoint;
  }

  private async createSpare(host, onCheck) {
    const spare = await this.createEndpoint(host, 'spare');
    const accept = async ({ ufrag }) => {
      spare.remote = this.endpoints.get(ufrag);
      this.onAccept();
      if (spare.remote.remote === spare) spare.channel.connect(spare.remote.channel);
    };
    return Object.assign(spare, { accept, onCheck });
  }

  private async createAttempt(host, { ufrag }) {
    const attempt = await this.createEndpoint(host, 'attempt');
    const remote = this.endpoints.get(ufrag);
    const findPath = async () => {
      if (!this.responds(remote, attempt.channel.host)) return undefined;
      remote.onCheck();
      return { local: attempt.sdp.candidates, remote: remote.sdp.candidates };
    };
    return Object.assign(attempt, { remote, findPath, isFailed: false });
  }

  private async createListener(host) {
    const listener = await this.createEndpoint(host, 'listener');
    return Object.assign(listener, {
      rows: [],
      ports: Array(PORT_COUNT).fill(listener.sdp),
      readRows: async () => (this.readCount++, listener.rows),
      close: () => listener.channel.close(),
    });
  }
}

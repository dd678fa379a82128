import {
  compactSdp,
  decodeSdp,
  encodeSdp,
  createRemoteCandidates,
  createRemoteDescription,
  type CompactSdp,
  type DtlsSetup,
} from './compact-sdp';
import { EventQueue } from './event-queue';
import type { Channel, ChannelListener, Dialer, NetSettings } from './platform';

const GATHERING_MS = 2500;
const REVIVAL_MS = 1000;
const HIGH_WATER_BYTES = 128 * 1024;

/** Sets the local description, and returns its SDP with the candidates. */
export async function gatherCandidates(connection: RTCPeerConnection): Promise<string> {
  const gathered = new Promise<void>((resolve) => {
    setTimeout(resolve, GATHERING_MS);
    connection.onicegatheringstatechange = () => {
      if (connection.iceGatheringState === 'complete') resolve();
    };
  });
  await connection.setLocalDescription();
  await gathered;
  return connection.localDescription?.sdp ?? '';
}

export class RtcChannel implements Channel {
  readonly opened: Promise<boolean>;
  readonly connection: RTCPeerConnection;
  private readonly data: RTCDataChannel;
  private readonly events = new EventQueue();
  private readonly closing = new AbortController();
  private sdp: CompactSdp | undefined;
  private candidateRounds = 0;
  private revivalTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(configuration: RTCConfiguration) {
    this.connection = new RTCPeerConnection(configuration);
    this.data = this.connection.createDataChannel('entaku', { negotiated: true, id: 0 });
    this.data.binaryType = 'arraybuffer';
    this.data.bufferedAmountLowThreshold = HIGH_WATER_BYTES / 2;
    this.data.onmessage = ({ data }) => {
      // Text is no part of the protocol, and neither is an empty frame.
      const frame = data instanceof ArrayBuffer ? new Uint8Array(data) : new Uint8Array();
      this.events.put((listener) => listener.frame(frame));
    };
    this.data.onbufferedamountlow = () => this.events.put((listener) => listener.drained());
    this.data.onclose = () => this.close();

    // A failed connection is not closed: given its candidates again, it revives with no new SDPs.
    const revive = (): void => {
      clearTimeout(this.revivalTimer);
      if (this.connection.connectionState !== 'failed') return;
      this.addCandidates();
      this.revivalTimer = setTimeout(revive, REVIVAL_MS);
    };
    this.connection.onconnectionstatechange = revive;

    this.opened = new Promise((resolve) => {
      this.data.onopen = () => resolve(true);
      this.closing.signal.onabort = () => {
        resolve(false);
        clearTimeout(this.revivalTimer);
        this.connection.close();
        this.events.put((listener) => listener.closed());
      };
    });
  }

  get full(): boolean {
    return this.data.bufferedAmount > HIGH_WATER_BYTES;
  }

  get localFingerprint(): Uint8Array {
    return compactSdp(this.connection.localDescription?.sdp ?? '').fingerprint;
  }

  get remoteFingerprint(): Uint8Array {
    return this.sdp?.fingerprint ?? new Uint8Array();
  }

  send(frame: Uint8Array): void {
    if (this.data.readyState === 'open') this.data.send(new Uint8Array(frame));
  }

  listen(listener: ChannelListener | undefined): void {
    this.events.listen(listener);
  }

  close(): void {
    this.closing.abort();
  }

  async createLocalSdp(): Promise<Uint8Array> {
    return encodeSdp(compactSdp(await gatherCandidates(this.connection)));
  }

  async setRemoteSdp(
    bytes: Uint8Array,
    type: 'offer' | 'answer',
    setup?: DtlsSetup,
  ): Promise<void> {
    const sdp = decodeSdp(bytes);
    await this.connection.setRemoteDescription(createRemoteDescription(sdp, type, setup));
    this.sdp = sdp;
    this.addCandidates();
  }

  private addCandidates(): void {
    if (!this.sdp) return;
    for (const candidate of createRemoteCandidates(this.sdp, this.candidateRounds++)) {
      // One address that this browser cannot use must not spoil the others.
      this.connection.addIceCandidate(candidate).catch(() => undefined);
    }
  }
}

export function createRtcDialer(settings: NetSettings): Dialer {
  async function call(offer?: Uint8Array): Promise<{ sdp: Uint8Array; channel: RtcChannel }> {
    const channel = new RtcChannel({ iceServers: settings.iceServers });
    try {
      if (offer) await channel.setRemoteSdp(offer, 'offer');
      return { sdp: await channel.createLocalSdp(), channel };
    } catch (error) {
      channel.close();
      throw error;
    }
  }

  return {
    answer: call,
    async offer() {
      const { sdp, channel } = await call();
      return { sdp, channel, accept: (answer) => channel.setRemoteSdp(answer, 'answer') };
    },
  };
}

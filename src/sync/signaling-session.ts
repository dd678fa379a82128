import { sha256 } from '@noble/hashes/sha2.js';
import { base64, base64urlnopad, utf8 } from '@scure/base';
import * as v from 'valibot';
import { WebrtcProvider, type SignalingConn } from 'y-webrtc';
import * as Y from 'yjs';
import { isDeviceId, MAX_PHONES } from '../transport/limits';
import type { Presence, RoomOptions } from '../transport/platform';

const MESSAGE_TTL_MS = 10_000;

const participantSchema = v.object({
  device: v.pipe(v.string(), v.check(isDeviceId)),
  wire: v.number(),
  session: v.number(),
  letters: v.record(v.string(), v.pipe(v.string(), v.maxLength(2000), v.base64())),
});

let ending: PromiseLike<unknown> = Promise.resolve();

/** y-webrtc frees a room's name some time after `destroy`, and throws if it is taken before. */
export const waitForLastSession = (): PromiseLike<unknown> => ending;

/** One y-webrtc provider. Its document stays empty: presence and SDPs travel as awareness. */
export class SignalingSession {
  present: Presence[] = [];
  private readonly provider: WebrtcProvider;
  private readonly letters = new Map<string, string>();
  private readonly read = new Map<number, string>();

  constructor(
    private readonly options: RoomOptions,
    signaling: string[],
    iceServers: RTCIceServer[],
  ) {
    const { id, key } = options.invitation;
    // The endpoint sees the name, and signals that only the key decrypts.
    const name = base64urlnopad.encode(sha256(utf8.decode(`entaku room ${id} ${key}`)));
    this.provider = new WebrtcProvider(name, new Y.Doc(), {
      signaling,
      password: key,
      maxConns: MAX_PHONES * 2,
      peerOpts: { config: { iceServers } },
    });
    this.provider.awareness.on('change', () => this.look());
    this.publish();
  }

  get connected(): boolean {
    return this.sockets.some((socket) => socket.connected);
  }

  get refused(): boolean {
    return this.sockets.every((socket) => socket.unsuccessfulReconnects > 0);
  }

  private get sockets(): SignalingConn[] {
    return this.provider.signalingConns as SignalingConn[];
  }

  send(to: string, payload: Uint8Array): void {
    const text = base64.encode(payload);
    this.letters.set(to, text);
    this.publish();
    setTimeout(() => {
      if (this.letters.get(to) === text && this.letters.delete(to)) this.publish();
    }, MESSAGE_TTL_MS);
  }

  leave(): void {
    this.letters.clear();
    this.provider.disconnect();
    this.provider.doc.destroy();
    ending = this.provider.key;
  }

  private publish(): void {
    const letters = Object.fromEntries(this.letters);
    this.provider.awareness.setLocalState({ ...this.options.me, letters });
  }

  private look(): void {
    const { me, onSignal } = this.options;
    const participants = [...this.provider.awareness.getStates().values()]
      .flatMap((state) =>
        v.is(participantSchema, state) && state.device !== me.device ? state : [],
      )
      .slice(-MAX_PHONES * 2);
    this.present = participants;
    for (const { device, session, letters } of participants) {
      const payload = letters[me.device];
      if (!payload || this.read.get(session) === payload) continue;
      this.read.set(session, payload);
      onSignal(device, base64.decode(payload));
    }
  }
}

import { Backoff } from './backoff';
import { queryHost } from './host';
import type { NetSettings, Presence, Room, RoomOptions, RoomState } from './platform';

interface SignalingSession extends Pick<Room, 'present' | 'send'> {
  readonly connected: boolean;
  readonly refused: boolean;
  leave(): void;
}

/** Loads the y-webrtc client, which needs Yjs and so is no part of the transport. */
export type LoadSignaling = () => Promise<{
  waitForLastSession(): PromiseLike<unknown>;
  SignalingSession: new (
    options: RoomOptions,
    endpoints: string[],
    iceServers: RTCIceServer[],
  ) => SignalingSession;
}>;

const CONNECTING_MS = 5000;

/**
 * The y-webrtc room, entered whenever a signalling endpoint answers. y-webrtc stays stuck after an
 * outage, so the room is left and entered anew while someone is missing.
 */
export class SignalledRoom implements Room {
  state: RoomState = 'searching';
  private session: SignalingSession | undefined;
  private enteredAt = 0;
  private isEntering = false;
  private readonly closing = new AbortController();
  /** The setting at the last try, and whether trying again with it could end otherwise. */
  private tried: { signalling: string; isHopeless: boolean } | undefined;
  private readonly retry = new Backoff(2000, 20_000);
  // Uneven, so that the phones of a table do not all leave at the same moment.
  private readonly renewal = new Backoff(8000 + Math.random() * 4000, 60_000);

  constructor(
    private readonly options: RoomOptions,
    private readonly settings: NetSettings,
    private readonly loadSignaling: LoadSignaling,
  ) {
    this.tick(false);
  }

  get present(): readonly Presence[] {
    return this.session?.present ?? [];
  }

  send(to: string, payload: Uint8Array): void {
    this.session?.send(to, payload);
  }

  tick(someoneIsMissing: boolean): void {
    if (this.isEntering) return;
    const now = performance.now();
    if (!someoneIsMissing) this.renewal.restart(now);
    if (this.tried?.signalling !== this.settings.signalling) {
      // What the last address came to says nothing of this one.
      this.state = 'searching';
      void this.enter();
    } else if (!this.session) {
      if (this.retry.isDue(now) && !this.tried.isHopeless) void this.enter();
    } else if (this.session.connected) {
      this.state = 'open';
      this.retry.restart(now);
      if (this.renewal.isDue(now)) void this.enter();
    } else if (this.session.refused || now - this.enteredAt > CONNECTING_MS) {
      // Left alone, y-webrtc would redial every two seconds, and log an error each time.
      this.state = 'unavailable';
      this.leave();
    }
  }

  close(): void {
    this.closing.abort();
    this.leave();
  }

  private async enter(): Promise<void> {
    const { signalling, iceServers } = this.settings;
    this.isEntering = true;
    this.leave();
    const host = await queryHost();
    const addresses = new Set([this.options.invitation.signalling, signalling, host.signalling]);
    const endpoints = [...addresses].flatMap((address) => address || []);
    const module =
      endpoints.length > 0 ? await this.loadSignaling().catch(() => undefined) : undefined;
    await module?.waitForLastSession();
    if (this.closing.signal.aborted) return;

    this.enteredAt = performance.now();
    this.retry.tried(this.enteredAt);
    this.renewal.tried(this.enteredAt);
    this.session = module && new module.SignalingSession(this.options, endpoints, iceServers);
    if (!this.session) this.state = 'unavailable';
    // A static host will not grow an endpoint.
    this.tried = { signalling, isHopeless: endpoints.length === 0 && host.answered };
    this.isEntering = false;
  }

  private leave(): void {
    this.session?.leave();
    this.session = undefined;
  }
}

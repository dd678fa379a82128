import type { Invitation } from './invitation';
import type { RejoinDriver } from './rejoin/driver';

/** Read anew at each use, so a change made in place applies to a running mesh. */
export interface NetSettings {
  /** A y-webrtc signalling address. With '', only the app's own host is asked. */
  signalling: string;
  iceServers: RTCIceServer[];
}

export interface ChannelListener {
  frame(frame: Uint8Array): void;
  drained(): void;
  closed(): void;
}

/** Reliable, ordered frames between two phones. It outlasts outages, until one end closes it. */
export interface Channel {
  /** Settles on whether it opened before it was closed. */
  readonly opened: Promise<boolean>;
  /** True while the sender should wait for `drained`. */
  readonly full: boolean;
  /** SHA-256 of each end's DTLS certificate, once it is open. */
  readonly localFingerprint: Uint8Array;
  readonly remoteFingerprint: Uint8Array;
  send(frame: Uint8Array): void;
  /** What arrives while there is no listener is kept for the next one. */
  listen(listener: ChannelListener | undefined): void;
  close(): void;
}

/** One end of a channel to be, and the compact SDP that the other end needs. */
export interface Call {
  sdp: Uint8Array;
  channel: Channel;
}

export interface Offer extends Call {
  accept(answer: Uint8Array): Promise<void>;
}

export interface Dialer {
  offer(): Promise<Offer>;
  answer(offer: Uint8Array): Promise<Call>;
}

export interface Presence {
  device: string;
  wire: number;
  /** Changes when the phone reloads. */
  session: number;
}

export type RoomState = 'searching' | 'open' | 'unavailable';

export interface RoomOptions {
  invitation: Invitation;
  me: Presence;
  onSignal: (from: string, payload: Uint8Array) => void;
}

/** Where holders of one invitation find each other and exchange SDPs. */
export interface Room {
  readonly state: RoomState;
  readonly present: readonly Presence[];
  send(to: string, payload: Uint8Array): void;
  tick(someoneIsMissing: boolean): void;
  close(): void;
}

/** All that the mesh needs from a browser, so that tests can run it on a fake network. */
export interface Platform {
  dialer: Dialer;
  /** Undefined without WebRTC. */
  rejoinDriver?: RejoinDriver | undefined;
  openRoom(options: RoomOptions): Room;
  /** Monotonic milliseconds from any origin. May stand still while the phone sleeps. */
  uptime(): number;
  wallClock(): number;
  every(ms: number, task: () => void): () => void;
}

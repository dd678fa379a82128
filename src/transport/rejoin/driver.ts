import type { Candidate, CompactSdp, DtlsSetup } from '../compact-sdp';
import type { Channel } from '../platform';
import type { Row } from './port-code';

/** An offer that waits, sending nothing, until a member answers it. */
export interface Spare {
  sdp: CompactSdp;
  channel: Channel;
  accept(answer: CompactSdp, remoteSetup: DtlsSetup): Promise<void>;
}

/** The answer to another phone's spare. A spare responds to ICE checks before it has the answer. */
export interface Attempt {
  sdp: CompactSdp;
  channel: Channel;
  /** Whether the spare has stopped responding, or has failed to. */
  readonly isFailed: boolean;
  /** The candidates between which a check has succeeded, if one has. */
  findPath(): Promise<Path | undefined>;
}

export interface Path {
  local: Candidate[];
  remote: Candidate[];
}

/** A connection with `PORT_COUNT` ports, which reports the ICE checks that reach them. */
export interface PortListener {
  ports: CompactSdp[];
  /** One row for each source port, oldest first. */
  readRows(): Promise<Row[]>;
  close(): void;
}

/** All that rejoining needs from WebRTC, so that tests can run it in simulated time. */
export interface RejoinDriver {
  createCertificate(): Promise<RTCCertificate>;
  isCertificate(value: unknown): value is RTCCertificate;
  /** `onCheck` is called when the first ICE check arrives, in browsers that report it. */
  createSpare(certificate: RTCCertificate, onCheck: () => void): Promise<Spare>;
  createAttempt(certificate: RTCCertificate, spare: CompactSdp): Promise<Attempt>;
  readonly canListen: boolean;
  createListener(): Promise<PortListener>;
  /** Sends the ICE checks of `rows` to a listener's `ports`. Returns the function that stops it. */
  sendRows(ports: readonly CompactSdp[], rows: Row[]): () => void;
}

import {
  bytes,
  checked,
  type Codec,
  list,
  optional,
  record,
  text,
  uint,
  union,
  type ValueOf,
} from '../codec';
import { type CompactSdp, decodeSdp, encodeSdp } from '../compact-sdp';
import { PORT_COUNT, SLOT_COUNT } from './port-code';

export const MAX_SPARES = 2;

const sdp: Codec<CompactSdp> = {
  write: (encoder, value) => bytes.write(encoder, encodeSdp(value)),
  read: (decoder) => decodeSdp(bytes.read(decoder)),
};

/** What a phone gives a member so that the member can come back to it. */
export const advertisement = record({
  revision: uint,
  slot: checked(uint, (slot) => slot < SLOT_COUNT),
  /** Unanswered offers, for this member alone. */
  spares: checked(list(sdp), ({ length }) => length >= 1 && length <= MAX_SPARES),
  /** One SDP for each port. Absent if the browser cannot listen. */
  listener: optional(checked(list(sdp), ({ length }) => length === PORT_COUNT)),
});

export const rejoinMessage = union({ advertisement, ack: record({ revision: uint }) });

export type Advertisement = ValueOf<typeof advertisement>;

/** An SDP without its fingerprint, which the reader has stored. It keeps a QR code small. */
const iceParameters: Codec<Omit<CompactSdp, 'fingerprint'>> = {
  write: (encoder, value) =>
    bytes.write(encoder, encodeSdp({ ...value, fingerprint: new Uint8Array() })),
  read: (decoder) => decodeSdp(bytes.read(decoder), 0),
};

/** The answer to the spare whose ufrag is `spare`. */
const spareAnswer = record({ spare: text, ice: iceParameters });

/** What a member adds to its first pairing code, so that one scan may suffice. */
export const rejoinRequest = record({ device: text, answers: list(spareAnswer) });

export type SpareAnswer = ValueOf<typeof spareAnswer>;

import { base32nopad } from '@scure/base';
import {
  bytes,
  checked,
  optional,
  pack,
  record,
  text,
  uint,
  union,
  unpack,
  type ValueOf,
} from './codec';
import { getOutdatedSide, WIRE_VERSION } from './limits';
import { rejoinRequest } from './rejoin/messages';

export type PairingProblem =
  /** Not a pairing code of this app. */
  | 'foreign'
  /** A pairing code that was cut short or mistyped. */
  | 'damaged'
  /** An answer to a code that is no longer shown. */
  | 'stale'
  /** A first code where the answer is due, or the other way round. */
  | 'wrong-step'
  | 'own-code'
  | 'other-table'
  | 'they-must-update'
  | 'we-must-update'
  /** This phone has no address on any network. */
  | 'no-network'
  | 'unreachable';

export class PairingError extends Error {
  constructor(readonly problem: PairingProblem) {
    super(`Pairing failed: ${problem}`);
  }
}

/** Neither code holds the invitation's key, so a photograph of one admits nobody. */
const code = union({
  offer: record({
    call: uint,
    group: checked(text, (group) => /^[\w-]{16}$/.test(group)),
    sdp: bytes,
    rejoin: optional(rejoinRequest),
  }),
  answer: record({ call: uint, sdp: bytes }),
});

export type PairingCode = ValueOf<typeof code>;

/** Capitals and digits make a QR code a third smaller. */
export const makePairingCode = (value: PairingCode): string =>
  `ENTAKU${WIRE_VERSION}:${base32nopad.encode(pack(code, value))}.`;

/** Takes a code as a chat may mangle it: within other text, wrapped, in lower case or full width. */
export function parsePairingCode(pasted: string): PairingCode {
  const plain = pasted.normalize('NFKC').replace(/\s/g, '').toUpperCase();
  const [, wire, body = ''] = /ENTAKU(\d{1,4}):([A-Z2-7]*)/.exec(plain) ?? [];
  if (wire === undefined) throw new PairingError('foreign');
  if (Number(wire) !== WIRE_VERSION) {
    throw new PairingError(`${getOutdatedSide(Number(wire))}-must-update`);
  }
  let value: PairingCode | undefined;
  try {
    value = unpack(code, base32nopad.decode(body));
  } catch {
    // Not base32, which is damage like any other.
  }
  if (!value) throw new PairingError('damaged');
  return value;
}

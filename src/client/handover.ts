// A seat's secrets go to its next holder encrypted, since other phones may forward the message.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { managedNonce } from '@noble/ciphers/utils.js';
import { x25519 } from '@noble/curves/ed25519.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import type { DeviceId } from '../engine/log/log';
import type { SeatId } from '../engine/ruleset';
import type { Dealer } from '../engine/secrets/dealer';
import { hash } from '../engine/secrets/hash';
import { openingSchema, sealOf } from '../engine/secrets/seal';
import type { Handover } from '../engine/timeline/standing';

const KEY_BYTES = 32;

const payloadSchema = v.array(v.object({ ...openingSchema.entries, seat: v.string() }));

const getPrivateKey = (dealer: Dealer): Uint8Array =>
  hexToBytes(hash(dealer.secrets.key, 'handover'));

export const getPublicKey = (dealer: Dealer): string =>
  bytesToHex(x25519.getPublicKey(getPrivateKey(dealer)));

const createCipher = (
  privateKey: Uint8Array,
  publicKey: Uint8Array,
): ReturnType<typeof xchacha20poly1305> =>
  managedNonce(xchacha20poly1305)(sha256(x25519.getSharedSecret(privateKey, publicKey)));

/** The hand-overs that this phone owes. A vote in the log could be forged, so its own record decides. */
export const listDueHandovers = (
  handovers: readonly Handover[],
  device: DeviceId,
  dealer: Dealer,
): Handover[] =>
  handovers.filter(
    ({ from, to, publicKey }) =>
      from === device && to !== device && dealer.secrets.releasedTo?.includes(publicKey),
  );

/** A payload is acknowledged by the one-time key that it starts with. */
export const getAck = (payload: Uint8Array): Uint8Array => payload.subarray(0, KEY_BYTES);

export function wrapSecrets(
  dealer: Dealer,
  { seat, publicKey }: Handover,
  seals = dealer.listSeals(seat),
): Uint8Array {
  const openings = seals.map((seal) => dealer.secrets.openings[seal]);
  const oneTime = x25519.keygen();
  const cipher = createCipher(oneTime.secretKey, hexToBytes(publicKey));
  return concatBytes(oneTime.publicKey, cipher.encrypt(utf8ToBytes(JSON.stringify(openings))));
}

/** Keeps the secrets in `payload`, if it is for this phone and their seat is accepted. */
export function unwrapSecrets(
  dealer: Dealer,
  payload: Uint8Array,
  acceptsSeat: (seat: SeatId) => boolean = () => true,
): boolean {
  try {
    const cipher = createCipher(getPrivateKey(dealer), payload.subarray(0, KEY_BYTES));
    const text = new TextDecoder().decode(cipher.decrypt(payload.subarray(KEY_BYTES)));
    const openings = v.parse(payloadSchema, JSON.parse(text));
    if (!openings.every(({ seat }) => acceptsSeat(seat))) return false;
    for (const opening of openings) dealer.secrets.openings[sealOf(opening)] ??= opening;
    return true;
  } catch {
    return false;
  }
}

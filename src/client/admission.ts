// A phone proves who it is, and which invitations it knows, by credentials bound to a link's certificate.
import { equalBytes } from '@noble/ciphers/utils.js';
import { ed25519 } from '@noble/curves/ed25519.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { hex, utf8 } from '@scure/base';
import type { GroupRecord } from '../storage/group-store';
import { createAdmission, type GroupState, listMembers, MAX_MEMBERS } from '../sync/group-state';
import { bytes, checked, list, pack, record, text, unpack } from '../transport/codec';
import { getGroupId, hashToText, TOKEN_LENGTH } from '../transport/invitation';

/** A member that has missed more rotations than this admits only the phones that it knows. */
const MAX_OFFERED_TOKENS = 8;
const PROOF_BYTES = 16;

const credentialsCodec = record({
  publicKey: checked(bytes, ({ length }) => length === 32),
  signature: checked(bytes, ({ length }) => length === 64),
  proofs: checked(list(bytes), ({ length }) => length <= MAX_OFFERED_TOKENS + 1),
});
const statementCodec = record({ group: text, device: text, publicKey: bytes, fingerprint: bytes });

/** Credentials whose signature has been verified. */
export interface Claim {
  device: string;
  publicKey: string;
  statement: Uint8Array;
  proofs: readonly Uint8Array[];
}

export const createSecretKey = (): string => hex.encode(ed25519.utils.randomSecretKey());

export const getIdentityKey = (secretKey: string): string =>
  hex.encode(ed25519.getPublicKey(hex.decode(secretKey)));

/** From all rotations, so that a phone that one of two concurrent rotations removed lacks it. */
export const getToken = (rotations: GroupState['rotations']): string | undefined =>
  rotations.length === 0
    ? undefined
    : hashToText(rotations.map(({ secret }) => secret).join(), TOKEN_LENGTH);

/** The current token, then the earlier ones. The first invitation has none. */
export const listRecentTokens = ({ rotations }: GroupState): (string | undefined)[] =>
  Array.from({ length: Math.min(rotations.length + 1, MAX_OFFERED_TOKENS) }, (_, age) =>
    getToken(rotations.slice(0, rotations.length - age)),
  );

const createProof = ({ invitation }: GroupRecord, statement: Uint8Array, token = ''): Uint8Array =>
  hmac(sha256, utf8.decode(invitation.key + token), statement).subarray(0, PROOF_BYTES);

export function createCredentials(group: GroupRecord, fingerprint: Uint8Array): Uint8Array {
  const { invitation, device, state, joinToken } = group;
  const secretKey = hex.decode(group.secretKey);
  const publicKey = ed25519.getPublicKey(secretKey);
  const statement = pack(statementCodec, {
    group: getGroupId(invitation),
    device,
    publicKey,
    fingerprint,
  });
  const tokens = new Set([...listRecentTokens(state), ...(joinToken ? [joinToken] : [])]);
  const proofs = [...tokens].map((token) => createProof(group, statement, token));
  return pack(credentialsCodec, {
    publicKey,
    signature: ed25519.sign(statement, secretKey),
    proofs,
  });
}

/** The claim, if `credentials` were signed for this group, device and certificate. */
export function verifyCredentials(
  { invitation }: GroupRecord,
  device: string,
  credentials: Uint8Array,
  fingerprint: Uint8Array,
): Claim | undefined {
  const parsed = unpack(credentialsCodec, credentials);
  if (!parsed) return undefined;
  const { publicKey, signature, proofs } = parsed;
  const statement = pack(statementCodec, {
    group: getGroupId(invitation),
    device,
    publicKey,
    fingerprint,
  });
  const isSigned = ed25519.verify(signature, statement, publicKey);
  return isSigned ? { device, publicKey: hex.encode(publicKey), statement, proofs } : undefined;
}

/** The change to the group that admitting a claim makes, which may be empty; undefined to refuse it. */
export function evaluateClaim(group: GroupRecord, claim: Claim): Partial<GroupState> | undefined {
  const { state } = group;
  const members = listMembers(state);
  const known = members.find(({ device }) => device === claim.device);
  if (known?.publicKey === claim.publicKey) return {};

  const provesToken = (token: string | undefined): boolean => {
    const expected = createProof(group, claim.statement, token);
    return claim.proofs.some((proof) => equalBytes(proof, expected));
  };
  // A phone that is still joining links to whoever has its invitation, and admits nobody.
  if (!members.some(({ device }) => device === group.device)) {
    return provesToken(group.joinToken) ? {} : undefined;
  }
  const hasRoom = known !== undefined || members.length < MAX_MEMBERS;
  const { device, publicKey } = claim;
  return hasRoom && provesToken(getToken(state.rotations))
    ? createAdmission(state, { device, publicKey })
    : undefined;
}

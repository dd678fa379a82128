import { sha256 } from '@noble/hashes/sha2.js';
import { base64urlnopad, utf8 } from '@scure/base';

export const TOKEN_LENGTH = 22;

export interface Invitation {
  /** 16 base64url characters. With `key` it names the group's room, and it admits nobody. */
  id: string;
  /** 22 base64url characters. */
  key: string;
  /** Once the invitation has been reset, `key` admits a phone only together with this. */
  token?: string;
  /** The inviter's signalling address, where that is not the app's own host. */
  signalling?: string;
}

export const createRandomText = (bytes: number): string =>
  base64urlnopad.encode(crypto.getRandomValues(new Uint8Array(bytes)));

export const createInvitation = (): Invitation => ({
  id: createRandomText(12),
  key: createRandomText(16),
});

export const hashToText = (text: string, length: number): string =>
  base64urlnopad.encode(sha256(utf8.decode(text))).slice(0, length);

/** 16 characters that name the group in storage, addresses and pairing codes, and hide its room. */
export const getGroupId = ({ id, key }: Invitation): string =>
  hashToText(`entaku group ${id} ${key}`, 16);

/** A secure page may open a plain socket only to its own computer. */
export const isSignallingAddress = (text: string): boolean =>
  /^(wss:\/\/|ws:\/\/localhost:)[^\s#]{1,200}$/i.test(text) && URL.canParse(text);

export function getInvitationPath({ id, key, token, signalling }: Invitation): string {
  const suffix = signalling ? `.${base64urlnopad.encode(utf8.decode(signalling))}` : '';
  return `/join/${id}.${key}${suffix}${token ? `~${token}` : ''}`;
}

/** The secret is in the fragment, which a browser sends to no server. */
export const makeInvitationLink = (invitation: Invitation, appAddress: string): string =>
  `${appAddress}#${getInvitationPath(invitation)}`;

/** Reads a link, also from within a pasted message, or only what follows its `#/join/`. */
export function parseInvitation(text: string): Invitation | undefined {
  const pattern = /(?:^|#\/join\/)([\w-]{16})\.([\w-]{22})(?:\.([\w-]+))?(?:~([\w-]*))?(?![\w-])/;
  const [, id, key, suffix, token] = pattern.exec(text.trim()) ?? [];
  if (!id || !key || (token !== undefined && token.length !== TOKEN_LENGTH)) return undefined;
  const invitation = { id, key, ...(token && { token }) };
  if (!suffix) return invitation;
  try {
    const signalling = utf8.encode(base64urlnopad.decode(suffix));
    return isSignallingAddress(signalling) ? { ...invitation, signalling } : undefined;
  } catch {
    return undefined;
  }
}

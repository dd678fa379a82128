import { hex } from '@scure/base';
import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';

export interface Candidate {
  address: string;
  port: number;
}

/** The part of a session description that differs between connections. */
export interface CompactSdp {
  ufrag: string;
  password: string;
  /** SHA-256 of the DTLS certificate. */
  fingerprint: Uint8Array;
  /** UDP only, best first. */
  candidates: Candidate[];
}

const MAX_CANDIDATES = 12;
const ICE_TEXT = /^[A-Za-z0-9+/]{4,256}$/;

interface AddressFormat {
  pattern: RegExp;
  bytes: number;
  pack(address: string): Uint8Array;
  unpack(bytes: Uint8Array): string;
}

const ADDRESS_FORMATS: AddressFormat[] = [
  {
    pattern: /^\d+(\.\d+){3}$/,
    bytes: 4,
    pack: (address) => Uint8Array.from(address.split('.'), Number),
    unpack: (bytes) => bytes.join('.'),
  },
  {
    pattern: /^[\da-f]*(:[\da-f]*){2,7}$/i,
    bytes: 16,
    pack: (address) => {
      const [head = '', tail = ''] = address
        .split('::')
        .map((half) => half.replace(/([^:]+):?/g, (_, group: string) => group.padStart(4, '0')));
      return hex.decode(head + tail.padStart(32 - head.length, '0'));
    },
    unpack: (bytes) => hex.encode(bytes).replace(/.{4}(?!$)/g, '$&:'),
  },
  // Without camera permission, a browser hides its address behind a random mDNS name.
  {
    pattern: /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\.local$/i,
    bytes: 16,
    pack: (address) => hex.decode(address.replace(/-|\.local/g, '')),
    unpack: (bytes) =>
      hex.encode(bytes).replace(/(.{8})(.{4})(.{4})(.{4})(.{12})/, '$1-$2-$3-$4-$5.local'),
  },
];

export function compactSdp(sdp: string): CompactSdp {
  const attribute = (name: string): string =>
    new RegExp(`^a=${name}(\\S+)`, 'im').exec(sdp)?.[1] ?? '';
  const candidates = [...sdp.matchAll(/^a=candidate:\S+ 1 udp (\d+) (\S+) (\d+)/gim)]
    .sort((a, b) => Number(b[1]) - Number(a[1]))
    .map(([, , address = '', port]) => ({ address, port: Number(port) }))
    .filter(({ address }) => ADDRESS_FORMATS.some(({ pattern }) => pattern.test(address)));
  return {
    ufrag: attribute('ice-ufrag:'),
    password: attribute('ice-pwd:'),
    fingerprint: hex.decode(attribute('fingerprint:sha-256 ').replaceAll(':', '')),
    candidates: candidates.slice(0, MAX_CANDIDATES),
  };
}

/** The `a=setup` of one end: `active` starts the DTLS handshake. */
export type DtlsSetup = 'active' | 'passive';

/** The lines that every media section has in common. */
export const createTransportLines = (sdp: CompactSdp, setup: DtlsSetup): string[] => [
  'c=IN IP4 0.0.0.0',
  `a=ice-ufrag:${sdp.ufrag}`,
  `a=ice-pwd:${sdp.password}`,
  `a=fingerprint:sha-256 ${hex
    .encode(sdp.fingerprint)
    .toUpperCase()
    .replace(/..(?!$)/g, '$&:')}`,
  `a=setup:${setup}`,
];

export const formatSdp = (lines: string[]): string =>
  ['v=0', 'o=- 1 1 IN IP4 0.0.0.0', 's=-', 't=0 0', ...lines, ''].join('\r\n');

/**
 * The answerer is made DTLS-passive: an active one starts its handshake at once, and gives up if
 * the second scan takes a few minutes.
 */
export function createRemoteDescription(
  sdp: CompactSdp,
  type: 'offer' | 'answer',
  setup: DtlsSetup = type === 'offer' ? 'active' : 'passive',
): RTCSessionDescriptionInit {
  const lines = [
    'a=group:BUNDLE 0',
    'm=application 9 UDP/DTLS/SCTP webrtc-datachannel',
    ...createTransportLines(sdp, setup),
    'a=mid:0',
    'a=sctp-port:5000',
  ];
  return { type, sdp: formatSdp(lines) };
}

/**
 * A remote candidate's type only sets its priority, which the card's order already gives. Each
 * round has new foundations, since Chrome ignores a candidate that it has seen before.
 */
export const createRemoteCandidates = (sdp: CompactSdp, round: number): RTCIceCandidateInit[] =>
  sdp.candidates.map(({ address, port }, rank) => ({
    sdpMid: '0',
    candidate: `candidate:${round * MAX_CANDIDATES + rank} 1 udp ${(2 ** 30) >> rank} ${address} ${port} typ host`,
  }));

export const encodeSdp = (sdp: CompactSdp): Uint8Array =>
  encoding.encode((encoder) => {
    encoding.writeVarString(encoder, sdp.ufrag);
    encoding.writeVarString(encoder, sdp.password);
    encoding.writeUint8Array(encoder, sdp.fingerprint);
    encoding.writeUint8(encoder, sdp.candidates.length);
    for (const { address, port } of sdp.candidates) {
      ADDRESS_FORMATS.forEach((format, tag) => {
        if (!format.pattern.test(address)) return;
        encoding.writeUint8(encoder, tag);
        encoding.writeUint8Array(encoder, format.pack(address));
        encoding.writeUint16(encoder, port);
      });
    }
  });

/** Throws unless the bytes are exactly one card. */
export function decodeSdp(bytes: Uint8Array, fingerprintLength = 32): CompactSdp {
  const decoder = decoding.createDecoder(bytes);
  const ufrag = decoding.readVarString(decoder);
  const password = decoding.readVarString(decoder);
  const fingerprint = decoding.readUint8Array(decoder, fingerprintLength);
  const candidates = Array.from({ length: decoding.readUint8(decoder) }, () => {
    const format = ADDRESS_FORMATS[decoding.readUint8(decoder)];
    if (!format) throw new Error('Unknown kind of address');
    const address = format.unpack(decoding.readUint8Array(decoder, format.bytes));
    return { address, port: decoding.readUint16(decoder) };
  });
  const isWhole = decoder.pos === bytes.length && candidates.length <= MAX_CANDIDATES;
  if (!isWhole || !ICE_TEXT.test(ufrag) || !ICE_TEXT.test(password)) {
    throw new Error('Not a calling card');
  }
  return { ufrag, password, fingerprint, candidates };
}

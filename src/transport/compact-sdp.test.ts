import { expect, test } from 'vitest';
import { compactSdp, decodeSdp, encodeSdp, createRemoteDescription } from './compact-sdp';

const fingerprint = Array(32).fill('0A').join(':');
const createSdp = (...candidates) =>
  [
    ...candidates.map((candidate) => `a=candidate:1 1 ${candidate} typ host`),
    'a=ice-ufrag:Ab+/',
    `a=ice-pwd:${'p'.repeat(24)}`,
    `a=fingerprint:sha-256 ${fingerprint}`,
  ].join('\r\n');

test('a compact SDP with one address takes 70 bytes', () => {
  expect(encodeSdp(compactSdp(createSdp('udp 9 192.168.1.20 50000')))).toHaveLength(70);
});

test('a compact SDP carries IPv4, IPv6 and mDNS addresses, best first, and no TCP', () => {
  const name = '0f8e1c2a-1111-4222-8333-444455556666.local';
  const sdp = compactSdp(
    createSdp('UDP 1 10.0.0.1 1', 'tcp 9 10.0.0.1 9', 'udp 3 fe80::a:1 3', `udp 2 ${name} 65535`),
  );
  expect(decodeSdp(encodeSdp(sdp)).candidates).toEqual([
    { address: 'fe80:0000:0000:0000:0000:0000:000a:0001', port: 3 },
    { address: name, port: 65535 },
    { address: '10.0.0.1', port: 1 },
  ]);
});

test('the rebuilt description keeps the credentials and makes the answerer passive', () => {
  const sdp = compactSdp(createSdp());
  const answer = createRemoteDescription(sdp, 'answer').sdp;
  expect(compactSdp(answer)).toEqual(sdp);
  expect(answer).toContain('a=setup:passive');
  expect(createRemoteDescription(sdp, 'offer').sdp).toContain('a=setup:active');
});

test('a compact SDP that is cut short or would add lines to the description is refused', () => {
  const sdp = compactSdp(createSdp('udp 9 10.0.0.1 1'));
  expect(() => decodeSdp(encodeSdp(sdp).slice(0, -1))).toThrow();
  expect(() => decodeSdp(encodeSdp({ ...sdp, ufrag: 'abcd\r\na=x' }))).toThrow();
});

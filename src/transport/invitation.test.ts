import { expect, test } from 'vitest';
import { makeInvitationLink, createInvitation, parseInvitation } from './invitation';

const address = 'https://example.com/tools/entaku/';

test.each([
  {},
  { token: 't'.repeat(22) },
  { token: 't'.repeat(22), signalling: 'wss://example.com/円卓?a=1' },
])('a link gives back its invitation, with %j', (extra) => {
  const invitation = { ...createInvitation(), ...extra };
  const link = makeInvitationLink(invitation, address);
  for (const text of [link, `Join us: ${link}.\n`, link.split('#/join/')[1]]) {
    expect(parseInvitation(text)).toEqual(invitation);
  }
});

test('a link that is cut short, or names no signalling address, is refused', () => {
  const invitation = createInvitation();
  expect(parseInvitation(makeInvitationLink(invitation, address).slice(0, -1))).toBeUndefined();
  const reset = { ...invitation, token: 't'.repeat(22) };
  expect(parseInvitation(makeInvitationLink(reset, address).slice(0, -1))).toBeUndefined();
  const odd = makeInvitationLink({ ...invitation, signalling: 'javascript:0' }, address);
  expect(parseInvitation(odd)).toBeUndefined();
});

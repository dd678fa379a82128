import { expect, test } from 'vitest';
import { createInvitation } from '../transport/invitation';
import { createCredentials, evaluateClaim, verifyCredentials } from './admission';
import { createGroupRecord } from './group-session';

const invitation = createInvitation();
const createRecord = (device, isFounder, given = invitation) =>
  createGroupRecord(given, { device, isFounder, wallClock: 0, clockOrigin: 0 });
const [founder, guest] = [createRecord('aaaaaaaa', true), createRecord('bbbbbbbb', false)];
const fingerprint = new Uint8Array(32).fill(1);
const credentials = createCredentials(guest, fingerprint);

test('credentials serve only for their own device, certificate and group', () => {
  expect(verifyCredentials(founder, guest.device, credentials, fingerprint)).toBeDefined();
  const otherGroup = createRecord(founder.device, true, createInvitation());
  expect([
    verifyCredentials(founder, 'cccccccc', credentials, fingerprint),
    verifyCredentials(founder, guest.device, credentials, new Uint8Array(32)),
    verifyCredentials(otherGroup, guest.device, credentials, fingerprint),
    verifyCredentials(founder, guest.device, credentials.subarray(1), fingerprint),
  ]).toEqual(Array(4).fill(undefined));
});

test('a member’s device id admits no other key without the current invitation', () => {
  const claim = verifyCredentials(founder, guest.device, credentials, fingerprint);
  const [member] = evaluateClaim(founder, claim).members;
  const rotations = [{ epoch: 0, secret: 'new' }];
  const rotated = {
    ...founder,
    state: { ...founder.state, rotations, members: [...founder.state.members, member] },
  };
  expect(evaluateClaim(rotated, claim)).toEqual({});

  const impostor = createCredentials(createRecord(guest.device, false), fingerprint);
  expect(
    evaluateClaim(rotated, verifyCredentials(rotated, guest.device, impostor, fingerprint)),
  ).toBeUndefined();
});

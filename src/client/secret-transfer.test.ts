import { expect, test } from 'vitest';
import { MAX_SECRET_BYTES } from '../engine/secrets/seal';
import { MAX_UNICAST_BYTES } from '../transport/limits';
import { gmPhone, motionsAt } from './testing/count';
import { seatGuests, sync, takeOver } from './testing/phones';
import { TransferNetwork } from './testing/transfers';

/** A GM who has agreed to hand the seat to another phone, with nothing sent yet. */
function agreeToHandOver() {
  const gm = gmPhone();
  const [successor, witness] = seatGuests(gm, ['h0', 'driver']);
  successor.sit('gm', [gm.device]);
  sync(gm, successor);
  gm.vote(motionsAt(gm)[0], true);
  sync(gm, successor, witness);
  const network = new TransferNetwork(() => [gm, successor]);
  return { gm, successor, witness, network, transfer: network.getTransfer(gm) };
}

const listSeals = (phone) => phone.dealer.listSeals('gm');

test('a lost payload is sent again, and no more once it is acknowledged', async () => {
  const { gm, successor, network, transfer } = agreeToHandOver();
  const expected = structuredClone(gm.dealer.secrets.openings);
  transfer.dispatch();
  network.messages.pop();
  transfer.dispatch();
  expect(network.messages).toEqual([]);

  await network.transferAll([gm]);
  expect(successor.dealer.secrets.openings).toEqual(expected);
  transfer.dispatch({ resend: true });
  expect(network.messages).toEqual([]);
});

test('the former holder deletes a secret only once its successor has stored it', async () => {
  const { gm, network } = agreeToHandOver();
  const expected = listSeals(gm);
  network.isStorageWorking = false;
  await network.transferAll([gm]);
  expect(listSeals(gm)).toEqual(expected);

  network.isStorageWorking = true;
  await network.transferAll([gm]);
  expect(listSeals(gm)).toEqual([]);
});

test('a former holder that takes the seat over has no secret, although no acknowledgement came', async () => {
  const { gm, witness, network } = agreeToHandOver();
  network.isStorageWorking = false;
  await network.transferAll([gm]);
  takeOver(gm, 'gm', witness);
  expect([gm.seats, listSeals(gm)]).toEqual([['gm'], []]);
});

test('a value that is sealed again after a deletion gets another seal', () => {
  const { dealer } = gmPhone();
  const first = dealer.seal('gm', 'a card');
  dealer.deleteOpenings([first]);
  expect(dealer.seal('gm', 'a card')).not.toBe(first);
});

test('a phone whose own log does not give it the seat neither keeps nor acknowledges a secret', async () => {
  const gm = gmPhone();
  const [asker] = seatGuests(gm, ['h0']);
  asker.sit('gm', [gm.device]);
  sync(gm, asker);
  gm.vote(motionsAt(gm)[0], true);
  await new TransferNetwork(() => [gm, asker]).transferAll([gm]);
  expect(listSeals(asker)).toEqual([]);
  expect(listSeals(gm)).not.toEqual([]);
});

test('secrets of any size that can be sealed go in payloads that a link carries', async () => {
  const { gm, successor, network, transfer } = agreeToHandOver();
  for (let index = 0; index < 20; index++) gm.dealer.seal('gm', '札'.repeat(30_000));
  gm.dealer.seal('gm', 'x'.repeat(MAX_SECRET_BYTES - 2));
  expect(() => gm.dealer.seal('gm', '札'.repeat(MAX_SECRET_BYTES / 2))).toThrow('limit is 1 MB');
  const expected = listSeals(gm);
  const sizes = [];
  network.messages.push = (sent) => {
    sizes.push(sent.message.length);
    return Array.prototype.push.call(network.messages, sent);
  };
  transfer.dispatch();
  await network.deliver();
  expect(Math.max(...sizes)).toBeLessThan(MAX_UNICAST_BYTES);
  expect(listSeals(successor)).toEqual(expected);
});

import { expect } from '@playwright/test';
import { pack, uint } from '../src/transport/codec';
import { MAX_MESSAGE_BYTES, RECEIVE_RATE } from '../src/transport/limits';
import { CHUNK } from '../src/transport/link';
import { packSyncMessage } from '../src/sync/testing/phones';
import { getBattleTopic } from '../src/client/group-session';
import { updateFrom } from '../src/sync/testing/bad-updates';
import { fight } from './support/count';
import {
  entriesOn,
  expectBars,
  expectNothingLost,
  savedDoc,
  seatTable,
} from './support/network-table';
import { fingerprintOf, join, journalOf, test } from './support/phones';

const updateFrame = (topic, change, doc) =>
  packSyncMessage({ type: 'update', update: updateFrom(change, doc) }, topic);

const offences = {
  garbage: () => [Uint8Array.from({ length: 300 }, (_, index) => 200 + index * 31)],
  'an oversized frame': () => [new Uint8Array(60_000)],
  'an oversized message': () => [Uint8Array.of(CHUNK, ...pack(uint, MAX_MESSAGE_BYTES + 1))],
  'a flood': (topic, doc) => Array(RECEIVE_RATE.burst * 10).fill(updateFrame(topic, () => {}, doc)),
  'a deletion': (topic, doc) => {
    const [device] = doc.share.keys();
    return [updateFrame(topic, (copy) => copy.getArray(device).delete(0), doc)];
  },
};

/** An onlooker whose data channels the test can write to, as a broken or modified app would. */
async function joinAsRogue(page, link, honest) {
  await page.addInitScript(() => {
    const { createDataChannel } = RTCPeerConnection.prototype;
    window.links = [];
    RTCPeerConnection.prototype.createDataChannel = function (label, options) {
      const channel = createDataChannel.call(this, label, options);
      if (label === 'entaku') window.links.push(channel);
      return channel;
    };
  });
  await join(page, link);
  await expectBars([page, ...honest], '3/3In step');
  return (frames) =>
    page.evaluate(
      (frames) => {
        for (const channel of window.links.filter(({ readyState }) => readyState === 'open')) {
          for (const frame of frames) channel.send(Uint8Array.from(frame));
        }
      },
      frames.map((frame) => [...frame]),
    );
}

test(
  'a bad peer changes nothing, and the others play on',
  { tag: '@faults' },
  async ({ newPhone }) => {
    const honest = [await newPhone(), await newPhone()];
    const link = await seatTable(honest);
    const topic = getBattleTopic(/battle\/([\w-]+)/.exec(honest[0].url())[1]);

    for (const [name, framesFor] of Object.entries(offences)) {
      await test.step(`${name} costs it its links`, async () => {
        const rogue = await newPhone();
        const send = await joinAsRogue(rogue, link, honest);
        const [fingerprint, saved] = [await fingerprintOf(honest[0]), await entriesOn(honest)];
        await send(framesFor(topic, await savedDoc(rogue)));
        await expectBars(honest, '2/2In step');
        await rogue.close();
        expect(await fingerprintOf(honest[1])).toBe(fingerprint);
        await fight(honest, 1);
        await expectNothingLost(honest, saved);
      });
    }

    await test.step('an entry that fails its schema is kept, and void', async () => {
      const send = await joinAsRogue(await newPhone(), link, honest);
      const [fingerprint, saved] = [await fingerprintOf(honest[0]), await entriesOn(honest)];
      await send([
        updateFrame(topic, (doc) => doc.getArray('xxxxxxxx').push([Uint8Array.of(0, 0, 9)])),
      ]);
      await expect.poll(async () => (await entriesOn(honest)).size).toBe(saved.size + 1);
      for (const page of honest) {
        expect((await journalOf(page)).join()).toMatch(/did not count/);
        expect(await fingerprintOf(page)).toBe(fingerprint);
      }
      await fight(honest, 3);
      await expectNothingLost(honest, saved);
    });
  },
);

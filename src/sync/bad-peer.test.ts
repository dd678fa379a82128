import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { pack, uint } from '../transport/codec';
import { MAX_FRAME_BYTES, MAX_MESSAGE_BYTES, RECEIVE_RATE } from '../transport/limits';
import { CHUNK } from '../transport/link';
import { message } from '../transport/messages';
import { forbiddenChanges, updateFrom } from './testing/bad-updates';
import { getDeviceIdByName, intrude, packSyncMessage, startTable, TOPIC } from './testing/phones';

const updateFrame = (update) => packSyncMessage({ type: 'update', update });
const beat = pack(message, { type: 'heartbeat', sent: 0, tableTime: 0 });

/** Phone x is linked to a, which passes on to b and c whatever it accepts. */
async function tableWithIntruder() {
  const table = await startTable('abc');
  table.network.hasRoom = false;
  table.phones[0].write();
  return { ...table, channel: await intrude(table.network, table.phones[0]) };
}

async function expectPlayToGoOn({ phones, run }, entries = 1) {
  await run(3000);
  for (const phone of phones) phone.write();
  await run(100);
  for (const phone of phones) {
    expect(phone.entries()).toEqual(phones[0].entries());
    expect(phone.entries()).toHaveLength(entries + 3);
    expect(phone.routes().slice(0, 2)).toEqual(['direct', 'direct']);
  }
}

test.each(Object.entries(forbiddenChanges))('%s closes that link only', async (_, change) => {
  const table = await tableWithIntruder();
  table.channel.send(updateFrame(updateFrom(change, table.phones[0].doc)));
  await expectPlayToGoOn(table);
  expect(table.channel.closed).toBe(true);
});

test.each([
  ['an empty frame', [new Uint8Array()]],
  ['an oversized frame', [new Uint8Array(MAX_FRAME_BYTES + 1)]],
  ['an oversized message', [Uint8Array.of(CHUNK, ...pack(uint, MAX_MESSAGE_BYTES + 1), 0)]],
  ['a bad state vector', [packSyncMessage({ type: 'syncStep1', vector: Uint8Array.of(9) })]],
  [
    'an unknown sync message',
    [pack(message, { type: 'topic', topic: TOPIC, body: Uint8Array.of(9) })],
  ],
  ['a flood', Array(RECEIVE_RATE.burst + 100).fill(beat)],
])('%s closes that link only', async (_, frames) => {
  const table = await tableWithIntruder();
  for (const frame of frames) table.channel.send(frame);
  await expectPlayToGoOn(table);
  expect(table.channel.closed).toBe(true);
});

test('random frames change nothing', async () => {
  const frame = fc.tuple(fc.nat(7), fc.array(fc.oneof(fc.nat(3), fc.nat(255))));
  const property = fc.property(frame, async ([type, bytes]) => {
    const table = await tableWithIntruder();
    table.channel.send(Uint8Array.of(type, ...bytes));
    await expectPlayToGoOn(table);
  });
  await fc.assert(property);
});

test('a phone that broke the protocol is kept out for a while', async () => {
  const { network, phones, channel, run } = await tableWithIntruder();
  channel.send(new Uint8Array());
  const second = await intrude(network, phones[0]);
  await run(60_000);
  const third = await intrude(network, phones[0]);
  await run(1000);
  expect([second.closed, third.closed]).toEqual([true, false]);
});

test('an entry after a gap does not wait to take the place of an honest one', async () => {
  const table = await tableWithIntruder();
  const [, victim] = table.phones;
  const forger = new Y.Doc();
  forger.clientID = victim.doc.clientID;
  forger.getArray(getDeviceIdByName('b')).push([Uint8Array.of(6)]);
  const gap = Y.encodeStateVector(forger);
  forger.getArray(getDeviceIdByName('b')).push([Uint8Array.of(6)]);
  table.channel.send(updateFrame(Y.encodeStateAsUpdate(forger, gap)));
  await table.run(500);
  victim.write();
  await expectPlayToGoOn(table, 2);
});

test('a flood of valid entries, forwarded, closes no honest link', async () => {
  const table = await tableWithIntruder();
  const doc = new Y.Doc();
  doc.on('update', (update) => table.channel.send(updateFrame(update)));
  for (let count = 0; count < 5000; count++)
    doc.getArray(getDeviceIdByName('x')).push([Uint8Array.of(0)]);
  await table.run(5000);
  const taken = table.phones[0].entries().length;
  expect(taken).toBeLessThan(RECEIVE_RATE.burst + 10);
  await expectPlayToGoOn(table, taken);
});

test('a phone that claims entries and never sends them starves nobody', async () => {
  const { network, phones, channel, run } = await tableWithIntruder();
  const topics = [
    { topic: TOPIC, change: { counters: [{ source: 5, count: 5 }], isActive: true } },
  ];
  channel.send(pack(message, { type: 'status', issued: 0, topics, neighbours: [] }));
  network.host('x').every(1000, () => channel.send(beat));
  network.split('b');
  await run(5000);
  phones[1].write();
  network.passes = (from, to) => from + to !== 'bc';
  await run(5000);
  expect(phones[0].entries()).toHaveLength(2);
});

test('messages to forward, sent faster than they can leave, hold up no honest entry', async () => {
  const table = await tableWithIntruder();
  const [from, to] = [getDeviceIdByName('x'), getDeviceIdByName('b')];
  const payload = pack(message, {
    type: 'unicast',
    topic: TOPIC,
    from,
    to,
    hopsLeft: 9,
    body: Uint8Array.of(1),
  });
  table.network.host('x').every(6, () => table.channel.send(payload));
  table.network.passes = (a, b) => a + b !== 'bc';
  await table.run(20_000);
  table.phones[0].write();
  await table.run(1000);
  expect(table.channel.closed).toBe(false);
  expect(table.phones[1].entries()).toHaveLength(2);
});

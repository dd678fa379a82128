import { describe, expect, test } from 'vitest';
import * as Y from 'yjs';
import { WIRE_VERSION } from '../transport/limits';
import {
  getDeviceIdByName,
  intrude,
  invitation,
  startPhone,
  startTable,
  TOPIC,
} from './testing/phones';
import { recordTraffic, total } from './testing/traffic';

describe('meeting', () => {
  test('phones in one room form a full mesh', async () => {
    const { phones } = await startTable('abcdefgh');
    for (const phone of phones) expect(phone.routes()).toEqual(Array(7).fill('direct'));
  });

  test('a phone with another key finds nobody and receives nothing', async () => {
    const { network, phones, run } = await startTable('ab');
    phones[0].write();
    const stranger = startPhone(network, 'c', {
      invitation: { ...invitation, key: 'z'.repeat(22) },
    });
    await run(20_000);
    expect(stranger.listPeers()).toEqual([]);
    expect(stranger.entries()).toEqual([]);
  });

  test('a mutual friend introduces phones when there is no room', async () => {
    const { network, phones, run } = await startTable('abcd', { links: 'ab bc cd' });
    network.hasRoom = false;
    network.split();
    await run(3000);
    for (const phone of phones) expect(phone.routes()).toEqual(Array(3).fill('direct'));
  });

  test('a phone that restarts replaces its old link', async () => {
    const { network, phones, run } = await startTable('ab');
    phones[1].host.alive = false;
    const again = startPhone(network, 'b');
    phones[0].write();
    await run(5000);
    expect(again.entries()).toHaveLength(1);
  });

  test('a greeting for another group closes the link', async () => {
    const { network, phones, run } = await startTable('a');
    const channel = await intrude(network, phones[0], { group: 'z'.repeat(16) });
    await run(500);
    expect(channel.closed).toBe(true);
  });

  test.each([
    [WIRE_VERSION - 1, 'they'],
    [WIRE_VERSION + 1, 'we'],
  ])('against wire version %i, %s must update', async (wire, mustUpdate) => {
    const { network, phones, run } = await startTable('a');
    await intrude(network, phones[0], { wire });
    await run(500);
    expect(phones[0].peer('x')).toMatchObject({ route: 'away', mustUpdate });
    await run(60_000);
    expect(phones[0].listPeers()).toEqual([]);
  });
});

describe('entries', () => {
  test.each([undefined, 'ab bc cd de', 'ab ac ad be ce de'])(
    'an action reaches each phone once, with links %s',
    async (links) => {
      const { network, phones, run } = await startTable('abcde', { links });
      const frames = recordTraffic(network);
      phones[0].write();
      await run(100);
      for (const phone of phones) expect(phone.entries()).toHaveLength(1);
      await run(5000);
      expect(frames.filter(({ type }) => /update|sync/.test(type))).toHaveLength(4);
    },
  );

  test('an action costs its author at most 100 bytes a peer, heartbeat and all', async () => {
    const { network, phones, run } = await startTable('abcdefgh');
    for (const phone of phones) phone.write();
    await run(5000);
    const frames = recordTraffic(network);
    for (let action = 0; action < 50; action++) {
      phones[0].write(40);
      await run(1000);
    }
    expect(total(frames.filter(({ from }) => from === 'a')) / 50 / 7).toBeLessThanOrEqual(100);
  });

  test('a late joiner fetches a large battle once, with progress', async () => {
    const { network, phones, run } = await startTable('abc');
    for (let entry = 0; entry < 10; entry++) phones[0].write(100_000);
    await run(5000);
    network.delay = () => 100;
    const frames = recordTraffic(network);
    const joiner = startPhone(network, 'd');
    const progress = new Set();
    joiner.mesh.subscribe(() => progress.add(joiner.mesh.status.receiving?.done));
    await run(10_000);
    expect(joiner.entries()).toHaveLength(10);
    expect(progress.size).toBeGreaterThan(2);
    expect(joiner.mesh.status.receiving).toBeUndefined();
    expect(total(frames)).toBeLessThan(1_100_000);
  });

  test('both sides of a long outage converge over their old link', async () => {
    const { network, phones, run } = await startTable('ab');
    network.hasRoom = false;
    network.split('a');
    for (let minute = 0; minute < 30; minute++) {
      for (const phone of phones) phone.write();
      await run(60_000);
    }
    network.split();
    await run(2000);
    for (const phone of phones) expect(phone.entries()).toHaveLength(60);
  });

  test('a burst of honest actions is paced, and closes no link', async () => {
    const { network, phones, run } = await startTable('abc', { links: 'ab bc' });
    network.hasRoom = false;
    for (let action = 0; action < 5000; action++) phones[0].write();
    await run(10_000);
    expect(phones[2].entries()).toHaveLength(5000);
  });

  test('a message reaches its phone through others, and no other phone', async () => {
    const { phones, run } = await startTable('abcd', { links: 'ab bc cd' });
    const secret = new Uint8Array(50_000).fill(7);
    phones[0].mesh.sendTo(getDeviceIdByName('d'), TOPIC, secret);
    await run(500);
    expect(phones.map(({ unicasts }) => unicasts)).toEqual([
      [],
      [],
      [],
      [[getDeviceIdByName('a'), secret]],
    ]);
  });
});

describe('status', () => {
  test('routes are truthful within 5 seconds', async () => {
    const { network, phones, run } = await startTable('abc');
    network.passes = (from, to) => from + to !== 'ac';
    await run(5000);
    expect(phones[0].routes()).toEqual(['direct', 'relayed']);
    phones[2].host.alive = false;
    await run(5000);
    expect(phones[0].routes()).toEqual(['direct', 'away']);
  });

  test('an action counts as delivered only once the peer holds it', async () => {
    const { network, phones, run } = await startTable('abc', { links: 'ab bc' });
    const delivered = () => phones[0].listPeers().map((peer) => peer.hasMyEntries);
    phones[0].write();
    expect(delivered()).toEqual([false, false]);
    await run(2000);
    expect(delivered()).toEqual([true, true]);
    network.split('c');
    phones[0].write();
    await run(10_000);
    expect(delivered()).toEqual([true, false]);
  });

  test('entries written before a reload still count as undelivered', async () => {
    const { network, phones, run } = await startTable('ab');
    network.split('a');
    phones[0].write();
    phones[0].host.alive = false;
    const doc = new Y.Doc();
    Y.applyUpdate(doc, Y.encodeStateAsUpdate(phones[0].doc));
    const again = startPhone(network, 'a', { doc });
    await run(1000);
    expect(again.peer('b').hasMyEntries).toBe(false);
  });

  test('phones differ only if the same entries give another fingerprint', async () => {
    const { network, phones, run } = await startTable('ab');
    startPhone(network, 'c', { getFingerprint: () => 'deadbeef' });
    const opinions = new Set();
    phones[0].host.every(50, () => opinions.add(phones[0].peer('b').agreement));
    for (let action = 0; action < 40; action++) {
      phones[action % 2].write();
      await run(333);
    }
    await run(3000);
    expect(opinions).toEqual(new Set(['agrees', 'unknown']));
    expect(phones[0].listPeers().map((peer) => peer.agreement)).toEqual(['agrees', 'differs']);
  });

  test('a joiner whose wall clock is an hour ahead takes the table time', async () => {
    const { network, phones, run } = await startTable('ab');
    const joiner = startPhone(network, 'c', { wallClockError: 3_600_000 });
    await run(5000);
    for (const { mesh } of [...phones, joiner]) {
      expect(Math.abs(mesh.now() - network.time.now)).toBeLessThan(15);
    }
    expect(joiner.mesh.status.clockOrigin - phones[0].mesh.status.clockOrigin).toBeCloseTo(
      3_600_000,
      -2.5,
    );
  });
});

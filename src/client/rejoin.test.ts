import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadGame } from '../games/registry';
import { offerPairing } from '../transport/pairing';
import { SPARE_TTL_MS } from '../transport/rejoin/store';
import { FakeRejoinNetwork } from '../transport/testing/fake-rejoin-network';
import { GroupPhone, runNetwork } from './testing/group-phones';

// Simulated time does not wait for a module to load.
await loadGame('count');

/** A fully linked group, whose signalling endpoint has since stopped. */
async function startGroup(names, { withoutListener = '' } = {}) {
  const network = new FakeRejoinNetwork();
  for (const name of withoutListener) network.withoutListener.add(name);
  const run = (ms = 5000) => runNetwork(network, ms);
  const phones = [...names].map((name) => new GroupPhone(network, name));
  const [founder, ...guests] = phones;
  const { invitation } = await founder.sessions.shareBattle(
    await founder.startBattle('count', ['gm']),
  );
  for (const guest of guests) await guest.sessions.acceptInvitation(invitation);
  await run(10_000);
  network.hasRoom = false;
  return { network, run, phones };
}

const listRoutes = (phone) => phone.group.mesh.status.peers.map(({ route }) => route);
const listSessions = (phone) => phone.group.mesh.live.map(({ identity }) => identity.session);

function expectFullMesh(phones) {
  const expected = phones.map(() => phones.length - 1);
  expect(phones.map((phone) => listSessions(phone).length)).toEqual(expected);
}

async function showCode({ host, group: { invitation, rejoiner } }) {
  const { code } = await offerPairing(host.dialer, invitation);
  return rejoiner.extendCode(code, rejoiner.listAnswers());
}

describe('with no scan', () => {
  test('any phones may reload at once, again and again, while one stays up', async () => {
    const reloads = fc.array(fc.subarray([0, 1, 2, 3], { minLength: 1, maxLength: 3 }), {
      minLength: 4,
      maxLength: 4,
    });
    await fc.assert(
      fc.asyncProperty(reloads, async (rounds) => {
        const { run, phones } = await startGroup('abcd');
        for (const indexes of rounds) {
          for (const index of indexes) await phones[index].restart();
          await run(2000);
          for (const phone of phones) expect(listSessions(phone)).not.toEqual([]);
          await run(12_000);
          expectFullMesh(phones);
        }
      }),
      { seed: 1, numRuns: 3 },
    );
  });

  test('a phone that reloads just as it uses up a spare comes back through another', async () => {
    const { network, run, phones } = await startGroup('ab');
    network.onAccept = () => phones[1].stop();
    await phones[1].restart();
    await run(1000);
    expect(phones[1].host.alive).toBe(false);
    network.onAccept = () => {};
    await phones[1].restart();
    await run(2000);
    expectFullMesh(phones);
  });

  test('rows that are lost are sent again', async () => {
    const { network, run, phones } = await startGroup('ab');
    network.deliversRow = (_, index) => index > 0;
    await phones[1].restart();
    await run(10_000);
    expect(listRoutes(phones[1])).toEqual(['away']);
    network.deliversRow = () => true;
    await run(20_000);
    expectFullMesh(phones);
  });

  test('a phone whose sockets were killed comes back, and can then be the one that stays up', async () => {
    const { network, run, phones } = await startGroup('ab');
    await run(20_000);
    network.killSockets(phones[1].host);
    await run(8000);
    expectFullMesh(phones);
    await phones[0].restart();
    await run(2000);
    expectFullMesh(phones);
  });

  test('the phone that stays up keeps the listener of a member who is still away', async () => {
    const { network, run, phones } = await startGroup('abc');
    phones[2].stop();
    network.split(['a'], ['b']);
    await run(20_000);
    network.split();
    await run();
    phones[1].stop();
    await phones[2].restart();
    await run(2000);
    expect(listRoutes(phones[2])).toContain('direct');
  });

  test.each(['a', 'b', 'ab'])(
    'a link that closed in an outage comes back where "%s" cannot listen',
    async (withoutListener) => {
      const { network, run, phones } = await startGroup('ab', { withoutListener });
      network.split(['a'], ['b']);
      await run(27_000);
      network.closeLinks();
      await run(18_000);
      network.split();
      await run(10_000);
      expectFullMesh(phones);
    },
  );
});

describe('with one scan', () => {
  test.each([0, 1])('member %i of those who stayed up can take the code', async (index) => {
    const { run, phones } = await startGroup('abc', { withoutListener: 'abc' });
    await phones[2].restart();
    await run();
    expect(listRoutes(phones[2])).toEqual(['away', 'away']);
    const opened = phones[index].group.rejoiner.acceptCode(await showCode(phones[2]));
    await run(10_000);
    expect(await opened).toBe(true);
    expectFullMesh(phones);
  });

  test('when every phone has restarted, the code is that of an ordinary pairing', async () => {
    const { run, phones } = await startGroup('ab');
    for (const phone of phones) await phone.restart();
    await run();
    expect(phones[1].group.rejoiner.listAnswers()).toEqual([]);
    expect(phones[0].group.rejoiner.acceptCode(await showCode(phones[1]))).toBeUndefined();
  });
});

describe('cost and limits', () => {
  test('a linked group holds one listener and about one spare a member, and does nothing', async () => {
    const { network, run, phones } = await startGroup('abcde');
    const createdCount = network.endpoints.size;
    await run(60_000);
    expect([network.endpoints.size, network.readCount]).toEqual([createdCount, 0]);
    for (const { host } of phones) {
      expect(network.listIdle(host).join()).toMatch(/^listener(,spare){4,5}$/);
    }
  });

  test('a removed phone has no spare to answer', async () => {
    const { network, run, phones } = await startGroup('ab');
    phones[1].stop();
    phones[0].group.removeMember(phones[1].device);
    await run(1000);
    await phones[1].restart();
    await run();
    expect(network.listIdle(phones[0].host)).toEqual([]);
    expect(phones[1].group.rejoiner.listAnswers()).toEqual([]);
  });

  test('closing a group closes its spares, listeners and attempts', async () => {
    const { network, run, phones } = await startGroup('abc');
    phones[2].stop();
    await run();
    expect(new Set(network.listIdle(phones[0].host)).size).toBe(3);
    await phones[0].sessions.leaveGroup(phones[0].group);
    await run(1000);
    expect(network.listIdle(phones[0].host)).toEqual([]);
  });

  test.each([
    ['expired', (stored) => stored.entries.forEach((entry) => (entry.receivedAt -= SPARE_TTL_MS))],
    ['of an expired certificate', (stored) => (stored.certificate.expires = 0)],
    [
      'truncated',
      (stored) => stored.entries.forEach((entry) => (entry.bytes = entry.bytes.slice(0, 9))),
    ],
    ['of another format', (stored) => (stored.entries = 7)],
  ])('stored spares that are %s are not dialled', async (_, damage) => {
    const { network, run, phones } = await startGroup('ab');
    phones[1].rejoinDisk.forEach((stored) => damage(stored));
    await phones[1].restart();
    await run();
    expect(network.listIdle(phones[1].host)).toEqual([]);
  });
});

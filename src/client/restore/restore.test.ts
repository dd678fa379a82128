import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { games } from '../../games/registry';
import { exportBattle } from '../../storage/backup-export';
import { FakeNetwork } from '../../transport/testing/fake-network';
import { GroupPhone, runNetwork } from '../testing/group-phones';
import { botMove } from '../testing/phones';
import { mergeSecrets } from './merge-secrets';
import { restoreSessions } from './restore';

// Simulated time does not wait for a module to load.
await Promise.all(games.map((listing) => listing.load()));

async function createBackup({ sessions, device }) {
  const battles = [...sessions.battles.values()].map(({ store }) => exportBattle(store, device));
  const groups = [...sessions.groups.values()].map(({ id, record }) => ({ id, record }));
  return structuredClone({ battles: await Promise.all(battles), groups });
}

const listSecretSeats = ({ store }) =>
  [...new Set(Object.values(store.secrets.openings).map(({ seat }) => seat))].sort();

/** Phone `old` holds both seats of a Weiss Schwarz battle, and phone `peer` watches it. */
async function startGroup() {
  const network = new FakeNetwork();
  const run = () => runNetwork(network, 8000);
  const [old, peer, fresh] = [...'abc'].map((name) => new GroupPhone(network, name));
  const { id, client } = await old.startBattle('weiss', []);
  const seats = client.timeline.seats
    .map((seat) => seat.id)
    .filter((seat) => client.dealer.listSeals(seat).length > 0)
    .sort();
  for (const seat of seats) client.sit(seat);
  const group = await old.sessions.shareBattle(old.viewed);
  async function joinGroup(phone) {
    await phone.sessions.acceptInvitation(group.invitation);
    await run();
    await phone.view(id, group.id);
  }
  async function handOver(seat, from, to) {
    to.viewed.client.sit(seat, [from.viewed.device]);
    await run();
    from.viewed.client.vote(from.viewed.client.timeline.standing.motions.at(-1).entry.id, true);
    await run();
  }
  await joinGroup(peer);
  return { old, peer, fresh, id, groupId: group.id, seats, run, joinGroup, handOver };
}

async function expectToPlayOn(phones, run) {
  const countMoves = ({ viewed }) => viewed.client.timeline.history.moves.length;
  const initialCount = countMoves(phones[0]);
  const movers = new Set();
  for (let moveCount = 0; moveCount < 6; moveCount++) {
    movers.add(phones.find(({ viewed }) => botMove(viewed.client)));
    await run();
  }
  expect(movers).toEqual(new Set(phones));
  expect(countMoves(phones[1])).toBeGreaterThan(initialCount + 5);
  expect(phones[0].viewed.client.fingerprint).toBe(phones[1].viewed.client.fingerprint);
}

describe('a new phone', () => {
  test('plays on in the old phone’s seat, as the same member', async () => {
    const { old, peer, fresh, id, seats, run, handOver } = await startGroup();
    await handOver(seats[1], old, peer);
    const backup = await createBackup(old);
    old.stop();
    expect(await restoreSessions(fresh.sessions, backup)).toMatchObject({
      battles: [{ change: 'added', hasUnrestoredSeats: false }],
      groups: [{ change: 'added', hasBackupIdentity: true }],
    });
    await fresh.view(id);
    await run();
    await expectToPlayOn([fresh, peer], run);
    expect(peer.group.members).toHaveLength(2);

    const before = await createBackup(fresh);
    expect(await restoreSessions(fresh.sessions, backup)).toMatchObject({
      battles: [{ change: 'none' }],
      groups: [{ change: 'none' }],
    });
    expect(await createBackup(fresh)).toEqual(before);
  });

  test('that has joined the table without a seat takes the backup’s identity', async () => {
    const { old, peer, fresh, id, seats, run, joinGroup, handOver } = await startGroup();
    await handOver(seats[1], old, peer);
    const backup = await createBackup(old);
    await joinGroup(fresh);
    fresh.viewed.client.join();
    old.stop();
    expect(await restoreSessions(fresh.sessions, backup)).toMatchObject({
      battles: [{ change: 'updated', hasUnrestoredSeats: false }],
      groups: [{ hasSwitchedIdentity: true }],
    });
    await run();
    expect((await fresh.view(id)).store.secrets).toEqual(backup.battles[0].secrets);
    await expectToPlayOn([fresh, peer], run);
  });

  test('that holds a seat of its own keeps it, and gets the backup’s once it has given that up', async () => {
    const { old, peer, fresh, id, seats, run, joinGroup, handOver } = await startGroup();
    await joinGroup(fresh);
    await handOver(seats[1], old, fresh);
    const backup = await createBackup(old);
    old.stop();
    await run();
    expect(await restoreSessions(fresh.sessions, backup)).toMatchObject({
      battles: [{ hasUnrestoredSeats: true }],
      groups: [{ hasBackupIdentity: false, hasSwitchedIdentity: false }],
    });
    expect(fresh.viewed.client.seats).toEqual([seats[1]]);
    expect(listSecretSeats(fresh.viewed)).toEqual(seats);

    await handOver(seats[1], fresh, peer);
    await restoreSessions(fresh.sessions, backup);
    await run();
    expect((await fresh.view(id)).client.seats).toEqual([seats[0]]);
    await expectToPlayOn([fresh, peer], run);
  });

  test('does not take the identity of a member that has been removed', async () => {
    const { old, peer, fresh, run, joinGroup } = await startGroup();
    const backup = await createBackup(old);
    await joinGroup(fresh);
    peer.group.removeMember(old.device);
    await run();
    await restoreSessions(fresh.sessions, backup);
    expect([fresh.group.record.device, fresh.group.isMember]).toEqual([fresh.device, true]);
    expect(fresh.group.members.map(({ device }) => device)).not.toContain(old.device);
  });
});

describe('an old backup', () => {
  test('does not bring back the secrets of a seat that was handed over', async () => {
    const { old, peer, seats, handOver } = await startGroup();
    const backup = await createBackup(old);
    await handOver(seats[1], old, peer);
    await restoreSessions(old.sessions, backup);
    expect(listSecretSeats(old.viewed)).toEqual([seats[0]]);
  });

  test('brings back only the secrets of current seats to a battle that was deleted and fetched again', async () => {
    const { old, peer, id, groupId, seats, run, handOver } = await startGroup();
    const backup = await createBackup(old);
    await handOver(seats[1], old, peer);
    await old.sessions.deleteBattle(id);
    await old.view(id, groupId);
    await run();
    expect(listSecretSeats(old.viewed)).toEqual([]);
    await restoreSessions(old.sessions, backup);
    expect(listSecretSeats(old.viewed)).toEqual([seats[0]]);
    await expectToPlayOn([old, peer], run);
  });
});

test('merging secrets is idempotent, removes no opening, and never lowers the next salt’s serial', async () => {
  const secretsArbitrary = fc.record({
    key: fc.string(),
    openings: fc.dictionary(fc.constantFrom(...'abcde'), fc.record({ value: fc.nat() })),
    releasedTo: fc.uniqueArray(fc.constantFrom(...'xyz')),
    deletedCount: fc.nat(5),
  });
  const getSerial = ({ openings, deletedCount }) => Object.keys(openings).length + deletedCount;
  await fc.assert(
    fc.property(
      secretsArbitrary,
      secretsArbitrary,
      fc.subarray([...'abcde']),
      (local, restored, seals) => {
        const merged = structuredClone(local);
        mergeSecrets(merged, restored, { seals, adoptsDealer: false });
        expect(merged).toMatchObject({ key: local.key, openings: { ...local.openings } });
        for (const seal of Object.keys(restored.openings)) {
          expect(seal in merged.openings).toBe(seals.includes(seal) || seal in local.openings);
        }
        expect(getSerial(merged)).toBeGreaterThanOrEqual(
          Math.max(getSerial(local), getSerial(restored)),
        );
        const mergedTwice = structuredClone(merged);
        mergeSecrets(mergedTwice, restored, { seals, adoptsDealer: false });
        expect(mergedTwice).toEqual(merged);
      },
    ),
    { seed: 1 },
  );
});

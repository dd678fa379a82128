import { describe, expect, test } from 'vitest';
import { games } from '../games/registry';
import { MAX_LISTED_BATTLES, MAX_MEMBERS, mergeGroupStates } from '../sync/group-state';
import { recordTraffic, total } from '../sync/testing/traffic';
import { createRandomText } from '../transport/invitation';
import { FakeNetwork } from '../transport/testing/fake-network';
import { GroupPhone, runNetwork } from './testing/group-phones';
import { botMove } from './testing/phones';

// Simulated time does not wait for a module to load.
await Promise.all(games.map((listing) => listing.load()));

/** The first phone shares a count battle, and the others join by its link. */
async function startGroup(names) {
  const network = new FakeNetwork();
  const run = (ms = 10_000) => runNetwork(network, ms);
  const phones = [...names].map((name) => new GroupPhone(network, name));
  const [founder, ...guests] = phones;
  const battle = await founder.startBattle('count', ['gm']);
  const { invitation } = await founder.sessions.shareBattle(battle);
  for (const guest of guests) await guest.sessions.acceptInvitation(invitation);
  await run();
  const join = async (name, given) => {
    const guest = new GroupPhone(network, name);
    await guest.sessions.acceptInvitation(given);
    await run();
    return guest;
  };
  return { network, run, phones, battle, invitation, join };
}

const listMemberNames = (phone) =>
  phone.group.members
    .map(({ device }) => device[0])
    .sort()
    .join('');
const countEntries = (phone, id) =>
  phone.sessions.battles.get(id)?.battle.setup &&
  phone.sessions.battles.get(id).battle.log.entries.length;
const listRoutes = (phone) => phone.group.mesh.status.peers.map(({ route }) => route);

describe('battles', () => {
  test('one pairing serves every later battle, and two of them run at once', async () => {
    const {
      network,
      run,
      phones: [a],
      battle,
    } = await startGroup('a');
    network.hasRoom = false;
    const [b, c, d] = [...'bcd'].map((name) => new GroupPhone(network, name));
    for (const guest of [b, c, d]) await guest.pairWith(a);
    expect([a, b, c, d].map(listMemberNames)).toEqual(Array(4).fill('abcd'));

    const duel = await c.startBattle('danmaku', ['sun']);
    expect(Object.fromEntries(d.group.viewers)).toEqual({
      [battle.id]: [a.device],
      [duel.id]: [c.device],
    });
    (await b.view(battle.id, b.group.id)).client.sit('driver');
    (await d.view(duel.id, d.group.id)).client.sit('moon');
    for (let step = 0; step < 10; step++) {
      for (const phone of [a, b, c, d]) botMove(phone.viewed.client);
      await run(500);
    }
    await run();
    for (const phone of [a, b, c, d]) {
      expect(phone.viewed.peers).toMatchObject([{ hasMyEntries: true, agreement: 'agrees' }]);
    }
    expect(Math.abs(c.viewed.now() - d.viewed.now())).toBeLessThan(20);
    expect(battle.now() - duel.now()).toBeGreaterThan(10_000);
  });

  test('a phone that has left the battle’s screen still answers for its hidden cards', async () => {
    const {
      run,
      phones: [a, b],
    } = await startGroup('ab');
    const duel = await a.startBattle('danmaku', ['sun']);
    botMove(duel.client);
    a.leave();
    const { client } = await b.view(duel.id, b.group.id);
    client.sit('moon');
    botMove(client);
    await run(2000);
    expect(client.timeline.match.state.current.mode).toBe('duel');
    expect(b.viewed.peers).toMatchObject([{ route: 'direct', isViewing: false }]);
  });

  test('a joiner is sent the current battle, and an earlier one only when it opens it', async () => {
    const {
      phones: [a],
      battle,
      invitation,
      join,
      run,
    } = await startGroup('a');
    const current = await a.startBattle('grid', ['red']);
    await run(60_000);
    expect([...a.sessions.battles.keys()]).toEqual([current.id]);
    const b = await join('b', invitation);
    expect([...b.battleDisk.keys()]).toEqual([current.id]);

    await b.view(battle.id, b.group.id);
    await run(2000);
    expect(b.viewed.client.fingerprint).toBe(battle.client.fingerprint);
  });

  test('a full list of battles costs a joiner under 300 bytes each, and drops only its oldest', async () => {
    const {
      network,
      phones: [a],
      invitation,
      join,
    } = await startGroup('a');
    const [first] = a.group.record.state.battles;
    const frames = recordTraffic(network);
    const battles = Array.from({ length: MAX_LISTED_BATTLES }, (_, index) => ({
      ...{ ...first, id: createRandomText(12), freeSeats: [] },
      listedAt: first.listedAt + 1 + index,
    }));
    a.group.record.state = mergeGroupStates(a.group.record.state, { battles });
    const b = await join('b', invitation);
    expect(b.group.record.state.battles).toHaveLength(MAX_LISTED_BATTLES);
    expect(b.group.findListing(first.id)).toBeUndefined();
    expect(total(frames)).toBeLessThan(MAX_LISTED_BATTLES * 300);
  });

  test('a guest is sent no battle from outside its group, even one that it lists by id', async () => {
    const {
      phones: [a, b],
      run,
    } = await startGroup('ab');
    const secret = await a.startBattle('count', ['gm'], null);
    a.leave();
    b.group.listBattle({ ...b.group.currentBattle, id: secret.id });
    await b.view(secret.id, b.group.id);
    await run();
    expect(b.viewed.content.kind).toBe('waiting');
    expect(a.battleDisk.get(secret.id).record.group).toBeUndefined();
  });

  test('a deleted battle is not fetched again until its player opens it', async () => {
    const {
      phones: [, b],
      battle,
      run,
    } = await startGroup('ab');
    await b.sessions.deleteBattle(battle.id);
    b.group.rename('Tuesdays');
    await run();
    expect(b.battleDisk.size).toBe(0);
    expect((await b.view(battle.id, b.group.id)).client.fingerprint).toBe(
      battle.client.fingerprint,
    );
  });

  test('after every phone restarts, the group has its name, its members and its battles', async () => {
    const { phones, battle, run } = await startGroup('abc');
    phones[1].group.rename('Tuesdays');
    phones[2].sessions.setOwnName('Suzu');
    await run();
    for (const phone of phones) await phone.restart();
    phones[2].sessions.setOwnName('Suzu');
    await run();
    for (const { group } of phones) {
      expect(group.record.state.name.text).toBe('Tuesdays');
      expect(group.members.map(({ name }) => name?.text)).toEqual([undefined, undefined, 'Suzu']);
      expect(group.currentBattle.id).toBe(battle.id);
    }
    expect(phones.map(listRoutes)).toEqual(Array(3).fill(['direct', 'direct']));
  });
});

describe('membership', () => {
  test('a removed phone is told, and gets nothing new, by its old link or its old invitation', async () => {
    const {
      phones: [a, b, c],
      battle,
      invitation,
      run,
    } = await startGroup('abc');
    const [entryCount, state] = [countEntries(c, battle.id), c.group.record.state];
    a.group.removeMember(c.device);
    await run(1000);
    battle.client.roll('2D6');
    await c.restart();
    await c.sessions.acceptInvitation(invitation);
    await run(30_000);
    expect([a, b].map(listMemberNames)).toEqual(['ab', 'ab']);
    expect([countEntries(b, battle.id), countEntries(c, battle.id)]).toEqual([
      entryCount + 1,
      entryCount,
    ]);
    expect(c.group.record.state).toEqual(state);
    expect(c.group.mesh.status.isRefused).toBe(true);

    await c.sessions.acceptInvitation(b.group.invitation);
    await run();
    expect([listMemberNames(a), countEntries(c, battle.id)]).toEqual(['abc', entryCount + 1]);
    expect(c.group.mesh.status.isRefused).toBe(false);
  });

  test('a member who was away gets in, through a newer member too, and passes nothing to the removed phone', async () => {
    const {
      network,
      phones: [a, away, removed],
      battle,
      join,
      run,
    } = await startGroup('abc');
    const entryCount = countEntries(removed, battle.id);
    network.split('bc');
    await run();
    a.group.removeMember(removed.device);
    battle.client.roll('2D6');
    const newer = await join('d', a.group.invitation);
    a.stop();
    network.passes = (from, to) => ![from + to, to + from].includes('cd');
    await run(30_000);
    expect([listMemberNames(away), countEntries(away, battle.id)]).toEqual(['abd', entryCount + 1]);
    expect(away.group.invitation).toEqual(newer.group.invitation);
    expect(countEntries(removed, battle.id)).toBe(entryCount);
    expect(removed.group.record.state.rotations).toEqual([]);
  });

  test('a reset invitation admits nobody, and whom a member let in before hearing of the reset is put out', async () => {
    const {
      network,
      phones: [a, b],
      battle,
      invitation,
      join,
      run,
    } = await startGroup('ab');
    network.split('bx');
    await run();
    a.group.resetInvitation();
    const direct = await join('y', invitation);
    expect([direct.group.mesh.status.isRefused, direct.group.record.state.battles]).toEqual([
      true,
      [],
    ]);

    const throughStale = await join('x', invitation);
    const entryCount = countEntries(throughStale, battle.id);
    expect(entryCount).toBeGreaterThan(0);
    battle.client.roll('2D6');
    network.split();
    await run(30_000);
    expect([a, b].map(listMemberNames)).toEqual(['ab', 'ab']);
    expect(countEntries(throughStale, battle.id)).toBe(entryCount);
    expect(listMemberNames(await join('z', b.group.invitation))).toBe('abz');
  });

  test('two removals made apart both hold', async () => {
    const {
      network,
      phones: [a, b, c, d],
      run,
    } = await startGroup('abcd');
    network.split('ac');
    await run();
    a.group.removeMember(d.device);
    b.group.removeMember(c.device);
    await run();
    network.split('ab');
    await run();
    network.split();
    await run(150_000);
    expect([a, b].map(listMemberNames)).toEqual(['ab', 'ab']);
    expect([a, b].map(listRoutes)).toEqual([['direct'], ['direct']]);
  });

  test('a phone that left can be invited again, and keeps the battles that it joined', async () => {
    const {
      phones: [a, b],
      battle,
      invitation,
      run,
    } = await startGroup('ab');
    (await b.view(battle.id, b.group.id)).client.sit('h0');
    b.leave();
    await b.sessions.leaveGroup(b.group);
    expect([b.groupDisk.size, (await b.view(battle.id)).client.seats]).toEqual([0, ['h0']]);
    b.leave();
    await b.sessions.acceptInvitation(invitation);
    await run();
    expect([listMemberNames(a), listRoutes(b)]).toEqual(['ab', ['direct']]);
  });

  test(`a group refuses a member beyond ${MAX_MEMBERS}`, async () => {
    const {
      phones: [a],
      invitation,
      join,
    } = await startGroup('a');
    const [founder] = a.group.members;
    for (let index = 1; index < MAX_MEMBERS; index++) {
      a.group.record.state.members.push({ ...founder, device: `away-${100 + index}` });
    }
    expect((await join('b', invitation)).group.mesh.status.isRefused).toBe(true);
  });
});

describe('format 1', () => {
  /** Two phones that hold one shared battle as format 1 stored it: with a key, and no group. */
  async function storeSharedBattle() {
    const { network, run, phones, battle } = await startGroup('ab');
    (await phones[1].view(battle.id, phones[1].group.id)).client.sit('h0');
    await run();
    for (const phone of phones) {
      phone.stop();
      phone.groupDisk.clear();
      const stored = phone.battleDisk.get(battle.id);
      const { clockOrigin, summary } = stored.record;
      stored.record = { key: 'k'.repeat(22), clockOrigin, summary };
      phone.viewed = undefined;
      phone.start();
    }
    return { network, run, phones, id: battle.id };
  }

  test('each phone of a shared battle makes the same group of it, which its old link joins', async () => {
    const { network, run, phones, id } = await storeSharedBattle();
    for (const phone of phones) await phone.view(id);
    const guest = new GroupPhone(network, 'c');
    await guest.sessions.acceptInvitation({ id, key: 'k'.repeat(22) });
    await run();
    expect([...phones, guest].map(listMemberNames)).toEqual(Array(3).fill('abc'));
    expect(guest.group.record.state.battles).toMatchObject([{ id, origin: 0 }]);
    expect(phones[1].viewed.client.seats).toEqual(['h0']);
  });

  test('a migration that stopped after storing the group ends as a whole one does', async () => {
    const {
      run,
      phones: [a, b],
      id,
    } = await storeSharedBattle();
    const before = structuredClone(a.battleDisk.get(id));
    await a.view(id);
    a.stop();
    a.battleDisk.set(id, before);
    a.viewed = undefined;
    a.start();
    for (const phone of [a, b]) await phone.view(id);
    await run();
    expect([a.groupDisk.size, a.battleDisk.get(id).record.group]).toEqual([1, b.group.id]);
    expect(a.viewed.peers).toMatchObject([{ agreement: 'agrees' }]);
  });
});

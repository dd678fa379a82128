import 'fake-indexeddb/auto';
import * as fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { BattleStore } from './battle-store';
import { database, getDeviceId } from './database';
import { StorageUnavailableError } from './object-store';
import { deleteBattle, getStorageError, listBattles, createRecord, readRecord } from './records';
import { dataLosses, dropConnection, failWrites, openFailures } from './testing/faults';

const open = (id = 'one') => BattleStore.open(id, { ...createRecord(), group: 'group' });
const append = (store, byte, device = 'phone') =>
  store.doc.getArray(device).push([Uint8Array.of(byte)]);
const makeOpening = (value) => ({ salt: 'salt', value, seat: 'gm' });
const putValue = (key, value) => database.writeBatch({ entries: [[key, value]] });
const readFirstBytes = (store, device = 'phone') =>
  store.doc.getArray(device).map(([byte]) => byte);

afterEach(async () => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  await dataLosses['the object store is cleared']('entaku');
});

test('an entry is not called saved until it can be read back', async () => {
  const store = await open();
  append(store, 1);
  expect(store.state).toBe('saving');
  await vi.waitUntil(() => store.state === 'saved');
  expect(readFirstBytes(await open())).toEqual([1]);
});

test('secrets are stored with the log', async () => {
  const store = await open();
  store.secrets.openings.seal = { salt: 'salt', value: 'card', seat: 'gm' };
  await store.save();
  expect((await open()).secrets).toEqual(store.secrets);
});

test('a long battle is merged into few chunks, and loses nothing', async () => {
  const store = await open();
  const bytes = Array.from({ length: 250 }, (_, index) => index);
  for (const byte of bytes) {
    append(store, byte);
    await store.save();
  }
  expect((await database.getKeys(['log', 'one'])).length).toBeLessThan(60);
  expect(readFirstBytes(await open())).toEqual(bytes);
});

test('a failed write shows as failing, and is tried again until all is saved', async () => {
  const store = await open();
  const put = failWrites();
  for (const byte of [1, 2]) {
    append(store, byte);
    await store.save();
    expect(store.state).toBe('failing');
  }
  put.mockRestore();
  await vi.waitUntil(() => store.state === 'saved', 10_000);
  expect(readFirstBytes(await open())).toEqual([1, 2]);
});

test('a write that fails half-way deletes nothing', async () => {
  const store = await open();
  for (let byte = 0; byte < 100; byte++) {
    append(store, byte);
    await store.save();
  }
  const put = failWrites();
  append(store, 100);
  await store.save();
  expect(readFirstBytes(await open())).toHaveLength(100);
  put.mockRestore();
  await store.save();
});

test('two tabs that write one battle at once both keep all', async () => {
  const tabs = [await open(), await open()];
  tabs.forEach((tab, index) => append(tab, index));
  await Promise.all(tabs.map((tab) => tab.save()));
  expect(readFirstBytes(await open()).sort()).toEqual([0, 1]);
});

test('a damaged chunk costs only itself', async () => {
  const store = await open();
  append(store, 1);
  await store.save();
  await putValue(['log', 'one', '0'], Uint8Array.of(9, 9, 9));
  await putValue(['log', 'one', '1'], 'no bytes');
  const reopened = await open();
  expect([readFirstBytes(reopened), reopened.damagedChunks]).toEqual([[1], 2]);
});

test('a damaged battle is listed as such beside the others', async () => {
  await (await open()).save();
  await putValue(['record', 'two'], { key: 5 });
  expect(await listBattles()).toMatchObject([
    { id: 'one', record: { group: 'group' } },
    { id: 'two', record: undefined },
  ]);
});

test('deleting a battle takes all of it, and nothing of another', async () => {
  for (const id of ['one', 'one more']) {
    const store = await open(id);
    append(store, 1);
    await store.save();
  }
  await deleteBattle('one');
  expect((await listBattles()).map(({ id }) => id)).toEqual(['one more']);
  expect([readFirstBytes(await open('one')), readFirstBytes(await open('one more'))]).toEqual([
    [],
    [1],
  ]);
});

test('tabs that start at once agree on the device’s id', async () => {
  const tabs = [];
  for (let index = 0; index < 3; index++) {
    vi.resetModules();
    tabs.push(await import('./database'));
  }
  const ids = await Promise.all(tabs.map((tab) => tab.getDeviceId()));
  expect(ids).toEqual(Array(3).fill(await database.getValue('device')));
});

test('an opening or field that is deleted from the secrets is deleted from storage', async () => {
  const store = await open();
  Object.assign(store.secrets, { confirmedAt: 7, releasedTo: ['key'] });
  Object.assign(store.secrets.openings, { a: makeOpening('A'), ab: makeOpening('AB') });
  await store.save();
  const reopened = await open();
  delete reopened.secrets.openings.a;
  delete reopened.secrets.confirmedAt;
  await reopened.save();
  expect((await open()).secrets).toEqual({
    key: store.secrets.key,
    releasedTo: ['key'],
    openings: { ab: makeOpening('AB') },
  });
});

test('every write transaction is committed explicitly', async () => {
  const store = await open();
  const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
  const commit = vi.spyOn(IDBTransaction.prototype, 'commit');
  await store.save();
  await deleteBattle('one');
  const created = transaction.mock.results.map(({ value }) => value);
  // The device id, the battle and the deletion.
  expect(created.filter(({ mode }) => mode === 'readwrite')).toHaveLength(3);
  expect(commit.mock.contexts).toEqual(created);
});

const checkpoint = {
  ...{ game: 'count', rules: 1, title: 'Title', progress: { en: 'Round 1', ja: '1' } },
  ...{ entries: 1, fingerprint: '0badf00d', state: {}, journal: [] },
};

async function openPlayedBattle() {
  const store = await open();
  store.secrets.openings.seal = makeOpening('card');
  append(store, 1);
  await store.saveCheckpoint(checkpoint);
  return store;
}

async function expectStored(store) {
  const reopened = await open();
  expect(readFirstBytes(reopened)).toEqual(readFirstBytes(store));
  expect(reopened.secrets).toEqual(store.secrets);
  expect(await readRecord('one')).toEqual(store.record);
}

test.each(Object.keys(dataLosses))(
  'after %s, the next save writes the whole battle and the device id again',
  async (lossName) => {
    const device = await getDeviceId();
    const store = await openPlayedBattle();
    await dataLosses[lossName]('entaku');
    append(store, 2);
    await store.save();
    expect(store.state).toBe('saved');
    await expectStored(store);
    expect(await (await open()).readCheckpoint()).toEqual(checkpoint);
    expect(await database.getValue('device')).toBe(device);
  },
);

test('a battle on screen is written again as soon as its database is deleted', async () => {
  const store = await openPlayedBattle();
  const states = [];
  const unsubscribe = store.subscribe(() => states.push(store.state));
  await dataLosses['the database is deleted']('entaku');
  await vi.waitUntil(() => store.state === 'saved');
  unsubscribe();
  expect(states).toEqual(['saving', 'saved']);
  await expectStored(store);
});

test('a connection that closes with no event is replaced, and no save fails', async () => {
  const store = await openPlayedBattle();
  await dropConnection(database);
  append(store, 2);
  await store.save();
  expect(store.state).toBe('saved');
  await expectStored(store);
});

test('after any faults, a store that says saved is stored whole', async () => {
  const sealArbitrary = fc.constantFrom('a', 'b', 'c');
  const stepArbitrary = fc.oneof(
    fc.nat(255).map((byte) => (store) => append(store, byte)),
    sealArbitrary.map((seal) => (store) => (store.secrets.openings[seal] = makeOpening(seal))),
    sealArbitrary.map((seal) => (store) => Reflect.deleteProperty(store.secrets.openings, seal)),
    fc.constantFrom(...Object.values(dataLosses)).map((loseData) => () => loseData('entaku')),
    fc.constantFrom(
      (store) => store.save(),
      (store) => void store.save(),
      () => dropConnection(database),
      async (store) => {
        const put = failWrites();
        await store.save();
        put.mockRestore();
      },
    ),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(stepArbitrary, { maxLength: 12, size: 'max' }), async (steps) => {
      await deleteBattle('one');
      const store = await open();
      for (const runStep of steps) await runStep(store);
      await store.save();
      expect(store.state).toBe('saved');
      await expectStored(store);
    }),
    { numRuns: 60 },
  );
});

test('a missing chunk is reported as damage', async () => {
  const store = await open();
  vi.spyOn(Date, 'now').mockImplementation(() => 1000 + readFirstBytes(store).length);
  for (const byte of [1, 2, 3]) {
    append(store, byte);
    await store.save();
  }
  const [, secondKey] = await database.getKeys(['log', 'one']);
  await database.writeBatch({ deletedPrefixes: [secondKey] });
  const reopened = await open();
  expect([readFirstBytes(reopened), reopened.damagedChunks]).toEqual([[1], 1]);
});

test.each(Object.keys(openFailures))(
  'where IndexedDB %s, a battle is held in memory, listed and deleted',
  async (failureName) => {
    await dropConnection(database);
    openFailures[failureName]();
    const store = await openPlayedBattle();
    expect(store.state).toBe('failing');
    expect(store.error).toBeInstanceOf(StorageUnavailableError);
    expect(await getStorageError()).toBeInstanceOf(StorageUnavailableError);
    expect(await store.readCheckpoint()).toEqual(checkpoint);
    expect(await listBattles()).toEqual([{ id: 'one', record: store.record }]);

    await deleteBattle('one');
    vi.unstubAllGlobals();
    await store.save();
    expect(await listBattles()).toEqual([]);
  },
);

test('a store that opened without IndexedDB merges with what is stored once it opens', async () => {
  const stored = await openPlayedBattle();
  await dropConnection(database);
  openFailures['is absent']();
  const store = await BattleStore.open('one', { ...createRecord(), group: 'another group' });
  append(store, 2, 'guest');
  vi.unstubAllGlobals();
  await store.save();
  const reopened = await open();
  expect([readFirstBytes(reopened), readFirstBytes(reopened, 'guest')]).toEqual([[1], [2]]);
  expect(reopened.secrets).toEqual(stored.secrets);
  expect((await readRecord('one')).group).toBe('group');
});

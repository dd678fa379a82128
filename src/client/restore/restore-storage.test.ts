import 'fake-indexeddb/auto';
import * as fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { seededRandom } from '../../engine/random';
import { loadGame } from '../../games/registry';
import { exportBattle, exportBattles } from '../../storage/backup-export';
import { createBackupFile, parseBackupFile } from '../../storage/backup-file';
import * as battleStores from '../../storage/battle-stores';
import { database } from '../../storage/database';
import { findGroupStore, GroupStore, listGroups } from '../../storage/group-store';
import { deleteBattle, listBattles, unsavedStores } from '../../storage/records';
import { dataLosses, failWrites } from '../../storage/testing/faults';
import { readGoldenText, restoreDatabases } from '../../storage/testing/golden';
import { BattleDoc } from '../../sync/battle-doc';
import { FakeNetwork } from '../../transport/testing/fake-network';
import { SessionManager } from '../session-manager';
import { botMove, hostPhone, newDealer } from '../testing/phones';
import { restoreSessions } from './restore';

const [OLD_DEVICE, NEW_DEVICE] = ['old-0000', 'new-0000'];

const createSessions = (device = NEW_DEVICE, overrides = {}) =>
  new SessionManager({
    ...{ ...battleStores, loadGame, findGroupStore, deleteBattle },
    platform: new FakeNetwork().host(device),
    usesRealDice: () => false,
    getDeviceId: async () => device,
    createGroupStore: (id, record) => new GroupStore(id, record),
    lockGroup: async () => () => {},
    ...overrides,
  });

async function clearStorage() {
  await vi.waitUntil(() => unsavedStores.size === 0);
  await dataLosses['the object store is cleared']('entaku');
}

async function createBackup(device = OLD_DEVICE) {
  const contents = { battles: await exportBattles(device), groups: await listGroups() };
  return parseBackupFile(
    await createBackupFile({ ...contents, createdAt: 0, library: [], settings: {} }),
  );
}

async function loadGoldenBackup() {
  await dataLosses['the database is deleted']('entaku');
  await dataLosses['the database is deleted']('entaku-library');
  await restoreDatabases(readGoldenText('storage.entaku.json'));
  const device = await database.getValue('device');
  const backup = await createBackup(device);
  await clearStorage();
  return { backup, device };
}

const listChanges = ({ battles }) => battles.map(({ change }) => change);

afterEach(async () => {
  vi.restoreAllMocks();
  await clearStorage();
});

test('format 1 battles are restored whole under their identity, and a second restore changes nothing', async () => {
  const { backup, device } = await loadGoldenBackup();
  expect(backup.battles.map(({ record }) => record.device)).toEqual(Array(6).fill(device));
  expect(backup.battles.filter(({ record }) => record.practice)).toHaveLength(1);

  expect(listChanges(await restoreSessions(createSessions(), backup))).toEqual(
    Array(6).fill('added'),
  );
  expect(await createBackup(NEW_DEVICE)).toEqual(backup);
  const entries = await database.getEntries([]);
  expect(listChanges(await restoreSessions(createSessions(), backup))).toEqual(
    Array(6).fill('none'),
  );
  expect(await database.getEntries([])).toEqual(entries);
});

test('an interrupted restore is completed by repeating it', async () => {
  const { backup } = await loadGoldenBackup();
  let callCount = 0;
  const findBattleStore = (id) =>
    ++callCount > 3 ? Promise.reject(new Error('closed')) : battleStores.findBattleStore(id);
  await expect(
    restoreSessions(createSessions(NEW_DEVICE, { findBattleStore }), backup),
  ).rejects.toThrow('closed');
  expect(await listBattles()).toHaveLength(3);
  await restoreSessions(createSessions(), backup);
  expect(await createBackup(NEW_DEVICE)).toEqual(backup);
});

test('a backup holds what failing writes keep in memory, and no rejoin data', async () => {
  const sessions = createSessions(OLD_DEVICE);
  const [game, { seal, secrets }] = [await loadGame('weiss'), newDealer('key')];
  const setup = game.sample(seal, seededRandom(1));
  const failure = failWrites();
  const id = await sessions.createBattle({ game, setup, secrets, seats: [] });
  const session = await sessions.viewBattle(id);
  await vi.waitUntil(() => session.client);
  const group = await sessions.shareBattle(session);
  const backup = await createBackup();
  expect(await database.getKeys(['record'])).toEqual([]);
  expect(backup.battles.map((battle) => [battle.id, battle.secrets])).toEqual([[id, secrets]]);
  expect(backup.groups).toEqual([{ id: group.id, record: group.record }]);

  failure.mockRestore();
  await database.writeBatch({ entries: [[['group', group.id, 'rejoin'], { key: 'private' }]] });
  expect((await createBackup()).groups).toEqual(backup.groups);
  await sessions.leaveGroup(group);
  await sessions.deleteBattle(id);
});

test('backups of one battle, restored in any order, give the latest log and secrets', async () => {
  const game = await loadGame('weiss');
  const client = hostPhone(game, (seal) => game.sample(seal, seededRandom(1)), [], {
    device: OLD_DEVICE,
  });
  for (const { id } of client.timeline.seats) client.sit(id);
  const backups = [];
  for (let playedAt = 0; playedAt < 4; playedAt++) {
    expect(botMove(client)).toBe(true);
    client.dealer.seal(client.seats[0], `secret ${playedAt}`);
    const store = {
      ...{ id: 'battle', doc: client.doc, secrets: client.dealer.secrets },
      record: { clockOrigin: 0, playedAt },
      readCheckpoint: async () => undefined,
    };
    backups.push(await exportBattle(store, OLD_DEVICE));
  }
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(3), { minLength: 1, maxLength: 5 }), async (indexes) => {
      await clearStorage();
      for (const index of indexes)
        await restoreSessions(createSessions(), { battles: [backups[index]], groups: [] });
      const { record, secrets, log } = backups[Math.max(...indexes)];
      const store = await battleStores.findBattleStore('battle');
      expect(await exportBattle(store, NEW_DEVICE)).toEqual({ id: 'battle', record, secrets, log });
      expect(new BattleDoc(store.doc, '').setup.game).toBe('weiss');
    }),
    { seed: 1, numRuns: 20 },
  );
});

import 'fake-indexeddb/auto';
import { beforeAll, expect, test } from 'vitest';
import * as Y from 'yjs';
import { sealOf } from '../engine/secrets/seal';
import { parseBattleFile } from '../sync/battle-file';
import { BattleStore } from './battle-store';
import { getDeviceId } from './database';
import { readRecord } from './records';
import { expected, readGoldenText, restoreDatabases } from './testing/golden';

beforeAll(() => restoreDatabases(readGoldenText('storage.entaku.json')));

test.each([
  ['count', 18, true],
  ['grid', 2, true],
  ['weiss', 2, true],
  ['danmaku', 2, true],
  ['practice', 2, true],
  ['stale-checkpoint', 18, false],
])(
  'the %s battle that 0.1.0 stored has the log of its file, and its %i secrets',
  async (name, openingCount, isCheckpointCurrent) => {
    const { id, fingerprint } = expected.battles[name];
    const store = await BattleStore.open(id, await readRecord(id));
    const fileDoc = new Y.Doc();
    Y.applyUpdate(fileDoc, parseBattleFile(readGoldenText(`${name}.entaku.json`)).update);

    const device = await getDeviceId();
    expect(store.doc.getArray(device).length).toBeGreaterThan(1);
    expect(store.doc.getArray(device).toArray()).toEqual(fileDoc.getArray(device).toArray());
    expect((await store.readCheckpoint()).fingerprint === fingerprint).toBe(isCheckpointCurrent);

    const { openings } = store.secrets;
    expect(Object.keys(openings)).toHaveLength(openingCount);
    expect(Object.values(openings).map(sealOf)).toEqual(Object.keys(openings));
  },
);

import { gzipSync } from 'node:zlib';
import { base64 } from '@scure/base';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { detectFileFormat } from '../content/file-format';
import { MAX_FILE_BYTES } from '../engine/files';
import { createDoc, encodeDoc } from '../sync/doc';
import { createBackupFile, isValidBattle, MAX_CONTENT_BYTES, parseBackupFile } from './backup-file';

function createBackup(writeLog = (doc) => doc.getArray('aaaaaaaa').push([Uint8Array.of(1)])) {
  const doc = createDoc();
  writeLog(doc);
  const battle = {
    id: 'a-battle-id-0001',
    record: { device: 'aaaaaaaa', clockOrigin: 1, playedAt: 2 },
    secrets: {
      key: 'key',
      openings: { seal: { salt: '0'.repeat(32), value: ['凧'], seat: 'gm' } },
    },
    log: base64.encode(encodeDoc(doc)),
  };
  return {
    ...{ createdAt: 3, battles: [battle], groups: [] },
    library: [{ kind: 'grid-map', value: { name: '屋上' } }],
    settings: { preferences: { name: 'ミオ' } },
  };
}

const backup = createBackup();
const text = await createBackupFile(backup);
const replaceFields = (fields) => JSON.stringify({ ...JSON.parse(text), ...fields });

test('a backup reads back equal, and says before its content that it is private', async () => {
  expect(await parseBackupFile(text)).toEqual(backup);
  expect(await parseBackupFile(text.replaceAll('\n', '\r\n'))).toEqual(backup);
  expect(detectFileFormat(text)).toBe('backup');
  expect(text.slice(0, 200)).toContain('A backup is private');
});

test('a backup that is truncated at any index is refused', () =>
  fc.assert(
    fc.asyncProperty(fc.nat(text.length - 1), async (length) => {
      await expect(parseBackupFile(text.slice(0, length))).rejects.toThrow(/cut off/);
    }),
    { seed: 1 },
  ));

test('a flipped bit in the content never reads as other data', () => {
  const compressed = base64.decode(JSON.parse(text).content);
  return fc.assert(
    fc.asyncProperty(fc.nat(compressed.length - 1), fc.nat(7), async (index, bit) => {
      const content = base64.encode(compressed.with(index, compressed[index] ^ (1 << bit)));
      const result = await parseBackupFile(replaceFields({ content })).catch(
        ({ message }) => message,
      );
      // Some bits of gzip's header carry no data.
      if (typeof result === 'string') expect(result).toMatch(/damaged or changed/);
      else expect(result).toEqual(backup);
    }),
    { seed: 1 },
  );
});

test('a newer version, and a log that is not append-only, are refused', async () => {
  await expect(parseBackupFile(replaceFields({ version: 2 }))).rejects.toThrow(/newer version/);
  const withMap = await createBackupFile(createBackup((doc) => doc.getMap('map').set('key', 1)));
  await expect(parseBackupFile(withMap)).rejects.toThrow(/damaged or changed/);
});

test('a battle that a restore would refuse is detected before it is written', () => {
  const [battle] = backup.battles;
  const damagedSecrets = { ...battle.secrets, openings: { seal: 'rubbish' } };
  const battles = [battle, { ...battle, secrets: damagedSecrets }, { ...battle, log: '/w==' }];
  expect(battles.map(isValidBattle)).toEqual([true, false, false]);
});

test('a file or its content over the limit is refused', { timeout: 60_000 }, async () => {
  await expect(parseBackupFile(' '.repeat(MAX_FILE_BYTES + 1))).rejects.toThrow(/limit of 64 MB/);
  const content = gzipSync(Buffer.alloc(MAX_CONTENT_BYTES + 1, ' '), { level: 1 }).toString(
    'base64',
  );
  await expect(parseBackupFile(replaceFields({ content }))).rejects.toThrow(/256 MB uncompressed/);
});

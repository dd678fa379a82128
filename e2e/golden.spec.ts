import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expected, getGoldenPath, readGoldenText } from '../src/storage/testing/golden';
import { openText } from './support/files';
import { goldenBattles, playGoldenMove, restoreGoldenStorage } from './support/golden';
import { download, importFile } from './support/library';
import { button, fingerprintOf, journalOf, test } from './support/phones';

/** Since 0.1.0, a hit also states its card's threshold. */
const readJournal = async (page) =>
  (await journalOf(page)).map((line) => line.replace(/\d+ off the roll, /, ''));

test('each battle that 0.1.0 stored opens with its hidden cards, and plays on in place', async ({
  newPhone,
}) => {
  const phone = await newPhone({ reducedMotion: 'reduce' });
  await restoreGoldenStorage(phone);
  await expect(button(phone, 'Replay')).toHaveCount(Object.keys(goldenBattles).length);

  for (const name of Object.keys(goldenBattles)) {
    await test.step(name, async () => {
      const { id, journal, afterMove } = expected.battles[name];
      await playGoldenMove(phone, name);
      await expect.poll(() => readJournal(phone)).toEqual([...journal, ...afterMove.journal]);
      await expect(phone).toHaveURL(new RegExp(`/battle/${id}$`));

      const nextFingerprint = await fingerprintOf(phone);
      await expect(phone.getByText('Saved', { exact: true })).toBeVisible();
      await phone.reload();
      expect(await fingerprintOf(phone)).toBe(nextFingerprint);
      await button(phone, 'Home').first().click();
    });
  }
});

test('the settings and the library that 0.1.0 stored are whole', async ({ newPhone }) => {
  // The stored language must win over the browser's.
  const phone = await newPhone({ locale: 'ja-JP' });
  await restoreGoldenStorage(phone);
  await expect(phone.locator('html')).toHaveAttribute('data-theme', 'dark');
  await button(phone, /^Count battle/).click();
  await expect(button(phone, 'Normal')).toHaveAttribute('aria-pressed', 'true');

  for (const [kindId, itemName] of Object.entries(expected.library)) {
    await phone.goto(`./#/library/${kindId}`);
    await expect(button(phone, new RegExp(`^${itemName}`))).toBeVisible();
  }
  const backupPath = await download(phone, () => button(phone, 'Export all').click());
  const { items } = JSON.parse(readGoldenText('library.entaku-pack.json'));
  expect(JSON.parse(readFileSync(backupPath, 'utf8')).items).toEqual(items);
});

test('the files that 0.1.0 saved open on a new phone', async ({ newPhone }) => {
  const phone = await newPhone({ reducedMotion: 'reduce' });
  for (const [name, { fingerprint, journal }] of Object.entries(expected.battles)) {
    await test.step(name, async () => {
      await openText(phone, readGoldenText(`${name}.entaku.json`));
      await button(phone, 'Just watch').click();
      expect(await fingerprintOf(phone)).toBe(fingerprint);
      expect((await readJournal(phone)).slice(0, journal.length)).toEqual(journal);
    });
  }

  await phone.goto('./#/library');
  await importFile(phone, getGoldenPath('library.entaku-pack.json'));
  await button(phone, 'Add to the library').click();
  await expect(phone.getByRole('alert')).toHaveText('Added: 10.');
});

import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { entakuJson } from './support/command';
import { fight, startCount } from './support/count';
import { olderBattle, openText } from './support/files';
import {
  board,
  button,
  closeSheet,
  fingerprintOf,
  fromMenu,
  journalOf,
  sheet,
  test,
} from './support/phones';

const listed = (page) => button(page, /^Toll at the Pass/);
const openFile = (page, file) => page.locator('input[type=file]').first().setInputFiles(file);

async function saveFile(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    fromMenu(page, 'Save a file'),
  ]);
  await closeSheet(page);
  return download.path();
}

/** Stores a record that cannot be read, as a failing disk would. */
const storeRubbish = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        const request = indexedDB.open('entaku');
        request.onsuccess = () => {
          const transaction = request.result.transaction('battles', 'readwrite');
          transaction.objectStore('battles').put('rubbish', ['record', 'another-battle-id']);
          transaction.oncomplete = resolve;
        };
      }),
  );

test('a battle is listed, resumes, and is deleted only after asking', async ({ newPhone }) => {
  const phone = await newPhone();
  await startCount(phone);
  await fight([phone], 3);
  const fingerprint = await fingerprintOf(phone);
  await phone.goBack();
  await phone.reload();
  await listed(phone).tap();
  expect(await fingerprintOf(phone)).toBe(fingerprint);

  await button(phone, 'Home').tap();
  await button(phone, 'Delete').tap();
  await button(phone, 'Cancel').tap();
  await expect(listed(phone)).toBeVisible();
  await button(phone, 'Delete').tap();
  await button(sheet(phone), 'Delete').tap();
  await expect(listed(phone)).toBeHidden();
});

test('a saved file opens on another phone and in the command, and overwrites nothing', async ({
  newPhone,
}) => {
  const [phone, other] = await Promise.all([newPhone(), newPhone()]);
  await startCount(phone);
  await fight([phone], 4);
  const [saved, file] = [await fingerprintOf(phone), await saveFile(phone)];
  expect(entakuJson('replay', file)).toMatchObject({ game: 'count', fingerprint: saved });

  await other.goto('./');
  const cutOff = readFileSync(file).subarray(0, 900);
  await openFile(other, { name: 'half.json', mimeType: 'application/json', buffer: cutOff });
  await expect(other.getByRole('alert')).toHaveText('half.json: The file is cut off or damaged.');
  await openFile(other, file);
  await button(other, 'Just watch').tap();
  expect(await fingerprintOf(other)).toBe(saved);

  await fight([phone], 2);
  const later = await fingerprintOf(phone);
  await button(phone, 'Home').tap();
  await openFile(phone, file);
  expect(await fingerprintOf(phone)).toBe(later);
});

test(
  'two tabs on one battle take turns, and lose nothing',
  { tag: '@faults' },
  async ({ newPhone }) => {
    const first = await newPhone();
    await startCount(first);
    await button(first, 'Pass').tap();
    const second = await first.context().newPage();
    await second.goto(first.url());
    await expect(first.getByText('open in another tab')).toBeVisible();
    await button(second, 'Pass').tap();

    await button(first, 'Continue here').tap();
    await expect(board(second)).toBeHidden();
    expect(await journalOf(first)).toEqual([
      'Hayate passes at count 14.',
      'Kaede passes at count 12.',
    ]);
  },
);

test(
  'a damaged battle does not take the others with it',
  { tag: '@faults' },
  async ({ newPhone }) => {
    const phone = await newPhone();
    await startCount(phone);
    await button(phone, 'Home').tap();
    await storeRubbish(phone);
    await phone.reload();
    await expect(button(phone, /^A damaged battle/)).toBeVisible();
    await listed(phone).tap();
    await expect(board(phone)).toBeVisible();
  },
);

test('a battle under earlier rules opens read-only, and goes on as a new one', async ({
  newPhone,
}) => {
  const { text, journal } = olderBattle();

  const phone = await newPhone();
  await openText(phone, text);
  await expect(phone.getByRole('listitem').last()).toHaveText(journal.at(-1).text.en);
  await expect(board(phone)).toBeHidden();
  await button(phone, 'Go on as a new battle').tap();
  await expect(phone.getByRole('heading', { level: 1 })).toContainText('Round 4');
});

test(
  'a battle asks to keep its storage, and holds the screen on until it is left',
  { tag: '@faults' },
  async ({ newPhone }) => {
    const phone = await newPhone();
    // Neither shows from outside, so stand-ins record what is asked.
    await phone.addInitScript(() => {
      window.asked = { persist: false, awake: 0 };
      navigator.storage.persist = async () => (window.asked.persist = true);
      navigator.wakeLock.request = async () => {
        window.asked.awake++;
        return { released: false, release: async () => window.asked.awake-- };
      };
    });
    const asked = () => phone.evaluate(() => window.asked);
    await startCount(phone);
    await button(phone, 'Pass').tap();
    await expect.poll(asked).toEqual({ persist: true, awake: 1 });
    await button(phone, 'Home').tap();
    await expect.poll(asked).toEqual({ persist: true, awake: 0 });
  },
);

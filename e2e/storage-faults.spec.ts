import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { card, GRID, startCount } from './support/count';
import { openText } from './support/files';
import { done, download, make, nameField, openShelf } from './support/library';
import {
  button,
  closeSheet,
  fingerprintOf,
  fromMenu,
  journalOf,
  sheet,
  statusLine,
  test,
} from './support/phones';

const tag = { tag: '@faults' };

const waitUntilSaved = (page) => expect(page.getByText('Saved', { exact: true })).toBeVisible();

async function passTurn(page, name) {
  await button(page, 'Pass').click();
  await expect(statusLine(page)).toContainText(`${name} passes`);
}

const getPasses = async (page) => (await journalOf(page)).filter((line) => line.includes('passes'));

async function readSavedFile(page) {
  const path = await download(page, () => fromMenu(page, 'Save a file'));
  await closeSheet(page);
  return readFileSync(path, 'utf8');
}

test(
  'site data cleared in mid-battle is written again: log, seats, secrets, library and settings',
  tag,
  async ({ newPhone }) => {
    const phone = await newPhone();
    await openShelf(phone, 'Count battle', 'Encounters');
    await make(phone, 'New encounter', 'Night Ford');
    await done(phone);
    await button(phone, 'Home').click();
    await button(phone, /^Count battle/).click();
    await button(phone, GRID).click();
    await fromMenu(phone, 'Settings');
    await button(phone, 'Dark').click();
    await closeSheet(phone);

    const devtools = await phone.context().newCDPSession(phone);
    await devtools.send('Storage.clearDataForOrigin', {
      origin: new URL(phone.url()).origin,
      storageTypes: 'indexeddb,local_storage',
    });
    await passTurn(phone, 'Hayate');
    await waitUntilSaved(phone);
    const fingerprint = await fingerprintOf(phone);

    await phone.reload();
    await button(phone, 'Show the cards').click();
    await expect(card(phone, 'Venom Fang')).toBeVisible();
    expect(await fingerprintOf(phone)).toBe(fingerprint);
    await expect(phone.locator('html')).toHaveAttribute('data-theme', 'dark');
    await phone.goto('./#/library');
    await expect(button(phone, /^Night Ford/)).toBeVisible();
  },
);

test(
  'a file saved while a chunk is missing opens with what is whole',
  tag,
  async ({ newPhone }) => {
    const phone = await newPhone();
    await startCount(phone);
    for (const name of ['Hayate', 'Kaede', 'Hill Hound A']) {
      if (name === 'Hill Hound A') await button(phone, 'Show the cards').click();
      await passTurn(phone, name);
      await waitUntilSaved(phone);
    }
    await phone.evaluate(async () => {
      const getResult = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await getResult(indexedDB.open('entaku'));
      const store = database.transaction('battles', 'readwrite').objectStore('battles');
      const keys = await getResult(store.getAllKeys(IDBKeyRange.bound(['log'], ['log', []])));
      store.delete(keys.at(-2));
      await new Promise((resolve) => (store.transaction.oncomplete = resolve));
    });
    await phone.reload();
    await expect(phone.getByText('Part of this battle could not be read')).toBeVisible();

    const otherPhone = await newPhone();
    await openText(otherPhone, await readSavedFile(phone));
    await button(otherPhone, 'Just watch').click();
    expect(await getPasses(otherPhone)).toEqual(['Hayate passes at count 14.']);
  },
);

test('a library edit that fails is shown until a retry stores it', tag, async ({ newPhone }) => {
  const phone = await newPhone();
  await openShelf(phone, 'Count battle', 'Cards');
  await make(phone, 'New card', 'Moon');
  await phone.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.restoreWrites = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await nameField(phone).fill('Moon Lance');
  await expect(sheet(phone).getByRole('alert')).toContainText('Not saved');
  await expect(sheet(phone)).not.toContainText('Each change is kept');

  await phone.evaluate(() => void window.restoreWrites());
  await expect(sheet(phone)).toContainText('Each change is kept');
  await expect(sheet(phone).getByRole('alert')).toBeHidden();
  await phone.reload();
  await expect(nameField(phone)).toHaveValue('Moon Lance');
});

test('saving a file reports only what the page knows', tag, async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async () => {
      if (window.shareError) throw new DOMException('', window.shareError);
    };
  });
  await openShelf(phone, 'Count battle', 'Cards');
  await make(phone, 'New card', 'Moon Lance');
  await done(phone);
  for (const [shareError, expectedMessage] of [
    ['AbortError', 'Sharing was cancelled. No file was saved.'],
    [undefined, /^Passed library-.*\.txt to the app that you chose/],
    ['NotAllowedError', /^Asked the browser to download library-.*\.json\. Check/],
  ]) {
    await phone.evaluate((name) => (window.shareError = name), shareError);
    await button(phone, 'Export all').click();
    await expect(phone.getByRole('alert')).toHaveText(expectedMessage);
  }
});

test(
  'with site data blocked, a battle is played, left, saved and opened, and says that nothing is stored',
  tag,
  async ({ newPhone }) => {
    const phone = await newPhone();
    await phone.addInitScript(() => {
      delete Navigator.prototype.storage;
      delete Navigator.prototype.locks;
      for (const name of ['indexedDB', 'localStorage']) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Denied', 'SecurityError');
          },
        });
      }
    });
    phone.on('dialog', (dialog) => dialog.accept());
    const notice = phone.getByText(/^Nothing is stored: .*IndexedDB/);
    await startCount(phone);
    await expect(notice).toBeVisible();
    await button(phone, 'OK').click();
    await passTurn(phone, 'Hayate');
    await button(phone, 'Home').click();
    await expect(notice).toBeVisible();
    await button(phone, /^Toll at the Pass/).click();
    await passTurn(phone, 'Kaede');
    const file = await readSavedFile(phone);

    await phone.reload();
    await expect(notice).toBeVisible();
    await openText(phone, file);
    await button(phone, 'Just watch').click();
    expect(await getPasses(phone)).toHaveLength(2);
  },
);

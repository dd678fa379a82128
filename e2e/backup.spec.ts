import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expected, readGoldenText } from '../src/storage/testing/golden';
import { entaku } from './support/command';
import { chooseText, openText } from './support/files';
import { expectHand, playGoldenMove, restoreGoldenStorage } from './support/golden';
import { download, importFile } from './support/library';
import { button, dock, expectOneFingerprint, fingerprintOf } from './support/phones';
import { invitationOf, join, sheet } from './support/phones';
import { inspect, test } from './support/screens';
import * as weiss from './support/weiss';

const tag = '@group';

const createFile = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const listRows = (page) => sheet(page).getByRole('listitem');

test(
  'a new phone restores all four games in mid-play, and plays on in the old phone’s seats',
  { tag: [tag, '@screens'] },
  async ({ newPhone }) => {
    const [oldPhone, opponent, phone] = [await newPhone(), await newPhone(), await newPhone()];
    await restoreGoldenStorage(oldPhone);
    await weiss.startWeiss(oldPhone, /^Two phones/);
    await join(opponent, await invitationOf(oldPhone), 'Black');
    await button(opponent, 'Choose a deck').click();
    await button(sheet(opponent), /^Hilltop Observatory/).click();
    await weiss.playOn([oldPhone, opponent], (label) => label.startsWith('Play it'));
    await expectOneFingerprint([oldPhone, opponent]);
    const tableBattleUrl = oldPhone.url();
    const tableHand = await weiss
      .cardsIn(dock(oldPhone))
      .evaluateAll((cards) =>
        cards.map((card) => card.ariaLabel ?? card.querySelector(':scope > .spoken').textContent),
      );
    expect(tableHand.length).toBeGreaterThan(3);

    await button(oldPhone, 'Home').click();
    await button(oldPhone, 'Backup').click();
    await button(oldPhone, 'Make a backup').click();
    await expect(listRows(oldPhone)).toHaveText(['Battles 7', 'Tables 1', 'Library items 10']);
    const path = await download(oldPhone, () => button(oldPhone, /^Save the backup/).click());
    const text = readFileSync(path, 'utf8');
    await oldPhone.close();
    for (const command of ['inspect', 'replay']) {
      expect(entaku(command, path).stderr).toMatch(/^.*This is a private backup.*\n$/);
    }

    await openText(phone, text.slice(0, -200), 'cut.json');
    await expect(phone.getByRole('alert')).toContainText('cut.json: The backup is cut off');
    await button(phone, 'Backup').click();
    await expect(button(phone, 'Make a backup')).toBeVisible();
    await inspect(phone, 'backup');
    await chooseText(phone, text, 'private.entaku-backup.json.txt');
    await expect(button(phone, 'Restore')).toBeVisible();
    await inspect(phone, 'backup-preview');
    await button(phone, 'Restore').dblclick();
    await expect(listRows(phone)).toContainText(['7 added', '1 added', '10 added', 'added']);
    await expect(phone.getByText('Do not use the old phone at these tables')).toBeVisible();
    await expect(phone.locator('html')).toHaveAttribute('data-theme', 'dark');
    await button(phone, 'Done').click();
    await expect(button(phone, /^Table of .* Here:/)).toBeVisible();

    await phone.goto(tableBattleUrl);
    await expectHand(phone, weiss.cardsIn(dock(phone)), tableHand);
    const movers = new Set();
    await weiss.playOn([phone, opponent], (label, mover) => {
      if (label.startsWith('End turn') || /^(Direct|Frontal)/.test(label)) movers.add(mover);
      return movers.size === 2;
    });
    await expectOneFingerprint([phone, opponent]);
    await opponent.close();

    for (const name of ['count', 'grid', 'danmaku', 'practice']) {
      await test.step(name, async () => {
        await playGoldenMove(phone, name);
        expect(await fingerprintOf(phone)).not.toBe(expected.battles[name].fingerprint);
        await button(phone, 'Home').first().click();
      });
    }

    await button(phone, 'Library').click();
    await importFile(phone, path);
    await button(phone, 'Restore').click();
    await expect(phone.getByText('Nothing was added.')).toBeVisible();
  },
);

test(
  'a pack opens from Home, and a saved battle from a picker',
  { tag: [tag, '@screens'] },
  async ({ newPhone }) => {
    const phone = await newPhone();
    await openText(
      phone,
      readGoldenText('library.entaku-pack.json'),
      'library.entaku-pack.json.txt',
    );
    await button(phone, 'Add to the library').click();
    await expect(phone.getByRole('alert')).toHaveText('Added: 10.');

    await button(phone, 'Home').click();
    await button(phone, /^Count battle/).click();
    await importFile(phone, createFile('grid.entaku.json.txt', readGoldenText('grid.entaku.json')));
    await button(phone, 'Just watch').click();
    expect(await fingerprintOf(phone)).toBe(expected.battles.grid.fingerprint);

    await button(phone, 'Home').click();
    await button(phone, 'Backup').click();
    await button(phone, 'Make a backup').click();
    await expect(listRows(phone)).toHaveCount(3);
    await inspect(phone, 'backup-save');
    const path = await download(phone, () => button(phone, /^Save the backup/).click());
    const other = await newPhone();
    await openText(other, readFileSync(path, 'utf8'));
    await button(other, 'Restore').click();
    await expect(button(other, 'Done')).toBeEnabled();
    await inspect(other, 'backup-result');
  },
);

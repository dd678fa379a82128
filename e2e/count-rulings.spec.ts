import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { card, GRID, startCount, unit, verdict } from './support/count';
import { openText } from './support/files';
import { openShelf } from './support/library';
import { button, dock, fromMenu, sheet, statusLine, test } from './support/phones';

/** Saves the battle, and continues a copy of it on a phone without its secrets. */
async function reopenElsewhere(source, destination) {
  const download = source.waitForEvent('download');
  await fromMenu(source, 'Save a file');
  await openText(destination, readFileSync(await (await download).path(), 'utf8'));
  await button(destination, 'Take over: GM').tap();
  await button(sheet(destination), 'Go on in a copy').tap();
}

test('missing enemy cards are named and restored, and tactics wait for them', async ({
  newPhone,
}) => {
  const [source, phone] = await Promise.all([newPhone(), newPhone()]);
  await source.goto('./#/new/count');
  await source.getByRole('switch', { name: /tactics/ }).click();
  await button(source, GRID).click();
  await fromMenu(source, 'Add a combatant');
  await source.getByLabel('Name', { exact: true }).fill('Stray');
  await button(source, 'Add').tap();
  await reopenElsewhere(source, phone);

  await button(phone, 'Pass').tap();
  await expect(dock(phone)).toContainText(
    'missing on this phone: Eaves Spider A, Eaves Spider B, Hill Hound, Marsh Light, Stray.',
  );
  // Longer than the pause before tactics act.
  await phone.waitForTimeout(1200);
  await expect(statusLine(phone)).toContainText('Hayate passes');
  await button(phone, 'Restore the cards').dblclick();
  await expect(statusLine(phone)).toContainText(/Eaves Spider [AB] plays/);
  await expect(dock(phone)).toContainText('no match in the library or samples: Stray.');
  await button(phone, 'Use basic cards').tap();
  await expect(dock(phone)).not.toContainText('missing');

  await fromMenu(phone, 'End the battle');
  await button(phone, 'The party wins').tap();
  await button(phone, 'Next encounter').tap();
  await expect(phone.getByRole('switch', { name: /tactics/ })).toBeChecked();
});

test('the GM keeps an enemy with its hidden cards, and gives a status its own rounds', async ({
  newPhone,
}) => {
  const phone = await newPhone();
  await startCount(phone, GRID);
  await unit(phone, 'Marsh Light').tap();
  await button(phone, 'Keep in my library').tap();
  await expect(phone.getByRole('alert')).toContainText('is in your library');
  await expect(sheet(phone)).not.toContainText('Cold Flame');
  await button(sheet(phone), 'Show the cards').tap();
  await expect(sheet(phone)).toContainText('Cold Flame');
  await button(phone, 'Add a status').tap();
  await button(phone, 'Poison').tap();
  await expect(statusLine(phone)).toContainText('Marsh Light gains Poison for 3 rounds.');

  await openShelf(phone, 'Count battle', 'Characters');
  await button(phone, /^Marsh Light/)
    .first()
    .tap();
  await expect(phone.getByLabel('Name', { exact: true })).toHaveValue('Marsh Light');
  await expect(sheet(phone).getByRole('list', { name: 'Cards' })).toContainText('Cold Flame');
});

test('a monster added after the result resumes the battle, and gets a letter', async ({
  newPhone,
}) => {
  const phone = await newPhone();
  await startCount(phone);
  await fromMenu(phone, 'End the battle');
  await button(phone, 'The party wins').tap();
  await expect(verdict(phone)).toBeVisible();
  await fromMenu(phone, 'Add a combatant');
  await button(sheet(phone), /^Hill Hound/).tap();
  await expect(statusLine(phone)).toContainText('The GM brings Hill Hound C into the battle.');
  await expect(unit(phone, 'Hill Hound C')).toBeVisible();
  await expect(card(phone, 'Quick Shot')).toBeVisible();
});

test('a new card’s target follows its effects until one is chosen', async ({ newPhone }) => {
  const phone = await newPhone();
  await openShelf(phone, 'Count battle', 'Cards');
  await button(phone, 'New card').tap();
  async function enterAmount(name, digit) {
    const field = sheet(phone).getByRole('group', { name });
    for (const key of ['None', digit, 'OK']) await button(field, key).tap();
  }
  await enterAmount('Healing', '3');
  await expect(sheet(phone)).toContainText('One ally in range 1. Heals 3.');
  await button(phone, 'All allies').tap();
  await enterAmount('Damage', '2');
  await expect(sheet(phone)).toContainText('Your whole side. Deals 2. Then heals the target 3');
  await expect(sheet(phone)).toContainText('Its damage goes to your own side.');
});

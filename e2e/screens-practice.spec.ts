import { expect } from '@playwright/test';
import { LINE } from './support/count';
import { openShelf } from './support/library';
import { button, sheet } from './support/phones';
import { inspect, test } from './support/screens';

const tag = '@screens';

test('a practice game’s menu meets the standard', { tag }, async ({ newPhone }) => {
  const page = await newPhone();
  await page.goto('./');
  await button(page, /^Count battle/).click();
  await button(page, /^Practise alone/).click();
  await button(page, 'Menu').click();
  await inspect(page, 'practice menu');
});

test('a test of balance meets the standard', { tag }, async ({ newPhone }) => {
  const page = await newPhone();
  await openShelf(page, 'Count battle', 'Encounters');
  await button(page, LINE).first().click();
  await button(sheet(page), 'Test the balance').click();
  await expect(sheet(page)).toContainText('1000 of 1000 battles');
  await inspect(page, 'balance');
});

import { expect } from '@playwright/test';
import { startCount } from './support/count';
import { button, closeSheet } from './support/phones';
import { inspect, test } from './support/screens';

const tag = '@screens';

test('the home screen and its sheets meet the standard', { tag }, async ({ newPhone }) => {
  const page = await newPhone();
  await page.goto('./');
  await button(page, /^Count battle/).waitFor();
  await inspect(page, 'home');

  await button(page, 'Settings').click();
  await page.getByText('Playing over the internet').click();
  await inspect(page, 'settings');
  await closeSheet(page);

  await button(page, /^Count battle/).click();
  await button(page, /^Practise alone/).waitFor();
  await inspect(page, 'new battle');

  await startCount(page);
  await startCount(page);
  await button(page, 'Home').click();
  await expect(button(page, 'Delete')).toHaveCount(2);
  await inspect(page, 'home with battles');
  await button(page, 'Delete').first().click();
  await inspect(page, 'confirm');
});

test('a link that leads nowhere says why, and offers a way on', { tag }, async ({ newPhone }) => {
  const page = await newPhone();
  await page.goto('./#/battle/nothing');
  await expect(button(page, 'Join a table')).toBeVisible();
  for (const [path, why] of [
    ['join/cut', 'This invitation is cut off'],
    ['replay/nothing', 'does not have that battle'],
    ['lab/count/999', 'no such case'],
    ['new/chess', 'has no game'],
  ]) {
    await page.goto(`./#/${path}`);
    await expect(page.getByRole('alert')).toContainText(why);
  }
  await inspect(page, 'stopped');
  await button(page, 'Go to the home screen').click();
  await expect(button(page, /^Count battle/)).toBeVisible();
});

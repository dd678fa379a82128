import { expect } from '@playwright/test';
import { button, sheet } from './support/phones';
import { inspect, test } from './support/screens';
import { install } from './support/static-host';

const tag = '@screens';
const hint = (page) => page.getByText('Add to Home Screen');

/** Safari's `navigator.standalone` is false in a tab and true when installed. Others have none. */
async function phoneWith(newPhone, standalone) {
  const page = await newPhone({ serviceWorkers: 'allow' });
  if (standalone !== undefined) await page.addInitScript(`navigator.standalone = ${standalone}`);
  await install(page);
  return page;
}

test('only a tab on iOS is told how to install, and only once', { tag }, async ({ newPhone }) => {
  const others = [await phoneWith(newPhone, true), await phoneWith(newPhone, undefined)];
  const tab = await phoneWith(newPhone, false);
  await tab.reload();
  await expect(hint(tab)).toBeInViewport();
  for (const other of others) await expect(hint(other)).toBeHidden();
  await inspect(tab, 'install hint');

  await button(tab, 'OK').click();
  await tab.reload({ waitUntil: 'networkidle' });
  await expect(button(tab, 'Credits')).toBeVisible();
  await expect(hint(tab)).toBeHidden();
});

test('the credits name the authors, and lead to the licences', { tag }, async ({ newPhone }) => {
  const page = await phoneWith(newPhone);
  await expect(page.getByText('An unofficial fan tool')).toBeVisible();
  await button(page, 'Credits').click();
  await expect(sheet(page)).toContainText(/ダンゲロス.*Bushiroad.*BackFire.*MIT/);
  await inspect(page, 'credits');

  // The service worker must not answer with the app, as it does for any other address.
  const [licences] = await Promise.all([
    page.waitForEvent('popup'),
    sheet(page).getByRole('link').click(),
  ]);
  await expect(licences.getByText('lucide')).toContainText('ISC License');
});

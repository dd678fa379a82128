import { expect } from '@playwright/test';
import { importText, openShelf } from './support/library';
import { button, closeSheet } from './support/phones';
import { inspect, test } from './support/screens';

const tag = '@screens';

test('the library and its import meet the standard', { tag }, async ({ newPhone }) => {
  const page = await newPhone();
  await openShelf(page, 'Count battle', 'Characters');
  await importText(page, 'Name\tHP\nMio\tplenty');
  await page.getByText('Nothing was changed').waitFor();
  await inspect(page, 'import');
  await closeSheet(page);

  const status = ['Head:HP', 'Tail:HP'].map((label) => ({ label, value: 8, max: 9 }));
  await importText(page, JSON.stringify({ kind: 'character', data: { name: 'Hydra', status } }));
  await button(page, /^Tail:HP/).waitFor();
  await inspect(page, 'import preview');
  await button(page, /^Tail:HP/).click();
  await button(page, 'Add to the library').click();
  await button(page, /Hydra/).waitFor();
  await inspect(page, 'library');

  await button(page, 'Weiss Schwarz').click();
  await button(page, 'Card sets').click();
  await expect(page.getByText('Nothing here yet')).toBeVisible();
});

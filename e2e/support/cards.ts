// What the tests of the two card games share.
import { expect } from '@playwright/test';
import { button, closeSheet, sheet } from './phones';
import { inspect } from './screens';

/** Markup, and one word as long as a name can be. */
export const HOSTILE = '<img/src=x/onerror=alert(1)><b>'.padEnd(200, 'W');

export const expectNoMarkup = (page) => expect(page.locator('img[src=x]')).toHaveCount(0);

export async function watchAsDisplay(page, link) {
  await page.goto(link);
  await page.getByRole('switch', { name: /^Table display/ }).click();
  await button(sheet(page), /^(Done|Just watch)$/).click();
  return page;
}

export async function inspectSheet(page, name) {
  await inspect(page, name);
  await closeSheet(page);
}

/** From the open menu, for the first seat that this phone has. */
export async function concede(page, press = (target) => target.click()) {
  await press(button(page, 'Concede').first());
  await press(button(page.getByRole('dialog', { name: /^Concede/ }), 'Concede'));
}

import { button, closeSheet, sheet } from './phones';
import { inspect } from './screens';

/** Inspects the sheet that a button of the top sheet opens, and closes it again. */
export async function visit(page, opener, screen) {
  await button(sheet(page), opener).first().click();
  await inspect(page, screen);
  await closeSheet(page);
}

export async function joinAsDisplay(page, link) {
  await page.goto(link);
  await page.getByRole('switch', { name: /^Table display/ }).click();
  await button(page, 'Just watch').click();
}

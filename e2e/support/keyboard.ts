import { expect } from '@playwright/test';

const MOST_TABS = 80;

/** The app leads the focus on one task after a key, which no finger beats but a script would. */
export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  }
}

export async function tabTo(target) {
  await expect(target).toBeEnabled();
  const hasFocus = () => target.evaluate((element) => element === document.activeElement);
  for (let tabs = 0; tabs < MOST_TABS && !(await hasFocus()); tabs++) {
    await press(target.page(), 'Tab');
  }
  await expect(target).toBeFocused();
}

/** Presses Enter, once the app has led the focus here. */
export async function enterOn(target) {
  await expect(target).toBeFocused();
  await expect(target).toBeEnabled();
  await press(target.page(), 'Enter');
}

export async function tabAndEnter(target) {
  await tabTo(target);
  await press(target.page(), 'Enter');
}

/** The focus has not fallen back to the top of the page. */
export const expectFocusKept = (page) => expect(page.locator('main:focus-within')).toBeVisible();

import { isDeepStrictEqual } from 'node:util';
import { expect } from '@playwright/test';
import { findAxeFaults } from './axe';
import { test as base } from './phones';

const LEAST_TARGET_PX = 44;
const SMALL_PHONE = { width: 360, height: 640 };
const OTHER_SIZES = [
  { width: 390, height: 844 },
  { width: 740, height: 360 },
  { width: 1024, height: 768 },
];
/** A folder for a picture of every look of every screen, for a person to go through. */
const pictures = process.env.SCREENSHOTS;

/** Like `test`, and it also fails on any error in the console. */
export const test = base.extend({
  newPhone: async ({ newPhone }, use) => {
    const errors = [];
    await use(async (options) => {
      const page = await newPhone(options);
      page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
      return page;
    });
    expect(errors).toEqual([]);
  },
});

/** Runs in the page: lists small targets, and scrolling that there should not be. */
export function findLayoutFaults(leastTarget) {
  const faults = [];
  const page = document.documentElement;
  const scope = [...document.querySelectorAll('dialog:modal')].at(-1) ?? page;
  const controls = 'a[href], button, input, select, textarea, summary, [role=button], [role=tab]';
  for (const control of scope.querySelectorAll(controls)) {
    if (!control.checkVisibility({ visibilityProperty: true }) || control.closest('[inert]')) {
      continue;
    }
    const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
    if (Math.round(Math.min(width, height)) < leastTarget) {
      const name = control.ariaLabel ?? control.textContent;
      faults.push(`"${name.slice(0, 40)}" is ${Math.round(width)}×${Math.round(height)}`);
    }
  }
  for (const box of new Set([page, scope, ...scope.querySelectorAll(':scope:modal > *')])) {
    if (box.scrollWidth > box.clientWidth) faults.push(`${box.localName} scrolls sideways`);
  }
  const isBattle = document.querySelector('[data-dock]') !== null;
  if (isBattle && page.scrollHeight > page.clientHeight) faults.push('the battle scrolls');
  return faults;
}

export const speak = (page, language) =>
  page.evaluate((tag) => {
    Object.defineProperty(navigator, 'languages', { value: [tag], configurable: true });
    dispatchEvent(new Event('languagechange'));
  }, language);

/**
 * Holds the screen that is showing to the standard: in both languages and themes on a small phone,
 * and in both languages at three more sizes. It leaves the page as it found it, in English.
 */
export async function inspect(page, screen) {
  const found = page.viewportSize();
  const faults = [];
  let current = { size: found };
  /** Applies only the settings that differ, since each one makes the page render again. */
  async function emulate(language, colorScheme, size) {
    if (language !== current.language) await speak(page, language);
    if (colorScheme !== current.colorScheme) await page.emulateMedia({ colorScheme });
    if (!isDeepStrictEqual(size, current.size)) await page.setViewportSize(size);
    current = { language, colorScheme, size };
  }
  async function look(language, colorScheme, size, audit) {
    await emulate(language, colorScheme, size);
    const name = `${screen} ${size.width}x${size.height} ${language} ${colorScheme}`;
    const seen = [
      ...(await page.evaluate(findLayoutFaults, LEAST_TARGET_PX)),
      ...((await audit?.()) ?? []),
    ];
    faults.push(...seen.map((fault) => `${name}: ${fault}`));
    if (pictures)
      await page.screenshot({ path: `${pictures}/${name}.png`, animations: 'disabled' });
  }

  const everyRule = () => findAxeFaults(page);
  // A theme changes colours and nothing else.
  const contrast = () => findAxeFaults(page, ['color-contrast']);
  await look('en', 'light', SMALL_PHONE, everyRule);
  await look('en', 'dark', SMALL_PHONE, contrast);
  await look('ja', 'dark', SMALL_PHONE, everyRule);
  await look('ja', 'light', SMALL_PHONE, contrast);
  const variants = [
    ['ja', 'dark'],
    ['en', 'light'],
  ];
  for (const size of OTHER_SIZES) {
    for (const variant of variants) await look(...variant, size);
    // The next size starts in the language that is already rendered.
    variants.reverse();
  }
  await emulate('en', 'light', found);
  expect.soft(faults).toEqual([]);
}

import { test as base, expect } from '@playwright/test';

/** Runs in the page: makes an error of whatever the content security policy blocks. */
export function throwOnViolation() {
  addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI, sourceFile }) => {
    throw new Error(`${effectiveDirective} blocked ${blockedURI} in ${sourceFile}`);
  });
}

/** Context options that turn on what `newPhone()` omits by default to save CPU time. */
export const BROWSER_DEFAULTS = { reducedMotion: 'no-preference', serviceWorkers: 'allow' };

/**
 * `newPhone()` gives a page in a browser context of its own, since tabs of one context would sync
 * without any network. A test fails on any page error, on any violation of the content security
 * policy, and on any request that leaves the origin.
 *
 * Animations are off. So is the service worker, unless `options.baseURL` names the test's own host.
 */
export const test = base.extend({
  newPhone: async ({ browser, baseURL }, use) => {
    const contexts = [];
    const faults = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({
        reducedMotion: 'reduce',
        serviceWorkers: options.baseURL ? 'allow' : 'block',
        ...options,
      });
      contexts.push(context);
      await context.addInitScript(throwOnViolation);
      const { host } = new URL(options.baseURL ?? baseURL);
      const watch = (url) => {
        if (/^(http|ws)/.test(url) && new URL(url).host !== host) faults.push(`request to ${url}`);
      };
      context.on('request', (request) => watch(request.url()));
      context.on('weberror', (error) => faults.push(error.error().stack));
      context.on('page', (page) => page.on('websocket', (socket) => watch(socket.url())));
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export const button = (scope, name) =>
  scope.getByRole('button', { name, exact: typeof name === 'string' });

export const board = (page) => page.getByRole('region', { name: 'Board' });
export const dock = (page) => page.getByRole('region', { name: 'Your hand' });
export const sheet = (page) => page.getByRole('dialog').last();

export const closeSheet = (page) => button(sheet(page), 'Close').click();

export async function fromMenu(page, item) {
  await button(page, 'Menu').click();
  await button(sheet(page), item).click();
}

export async function invitationOf(page) {
  await fromMenu(page, 'Invite');
  const link = await page.getByLabel('Invitation link').inputValue();
  await closeSheet(page);
  return link;
}

/** Opens an invitation and takes these seats, by name. With none, the phone just watches. */
export async function join(page, link, ...seats) {
  await page.goto(link);
  for (const seat of seats) await button(page, `Sit: ${seat}`).click();
  await button(sheet(page), seats.length > 0 ? 'Done' : 'Just watch').click();
}

export async function fingerprintOf(page) {
  await button(page, 'Menu').click();
  const fingerprint = await page.getByLabel('Fingerprint').textContent();
  await closeSheet(page);
  return fingerprint;
}

export async function expectOneFingerprint(pages) {
  await expect(async () => {
    const [first, ...others] = await Promise.all(pages.map(fingerprintOf));
    expect(first).toMatch(/^[0-9a-f]{8}$/);
    expect(others).toEqual(others.map(() => first));
  }).toPass({ timeout: 30_000 });
}

/** The line between the board and the hand: whose move it is, and what just happened. */
export const statusLine = (page) => button(page, /^Journal/);

/** The journal's latest lines, oldest first. */
export async function journalOf(page) {
  await statusLine(page).click();
  const lines = await page.getByRole('log').getByRole('listitem').allTextContents();
  await closeSheet(page);
  return lines;
}

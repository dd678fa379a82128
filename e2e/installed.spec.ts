import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { fight, startCount, verdict } from './support/count';
import { board, button, test } from './support/phones';
import { install, staticHost } from './support/static-host';

let host;
test.beforeEach(async () => (host = await staticHost()));
test.afterEach(() => host.stop());

test('after one visit under a sub-path, one phone plays a whole battle offline', async ({
  newPhone,
}) => {
  const phone = await newPhone({ baseURL: host.baseURL });
  await install(phone);
  host.stop();
  await phone.reload();
  await startCount(phone);
  await fight([phone]);
  await expect(verdict(phone)).toHaveText(/wins/);
});

test('the browser finds the app installable', async ({ newPhone }) => {
  const phone = await newPhone({ baseURL: host.baseURL });
  await install(phone);
  const browser = await phone.context().newCDPSession(phone);
  const { errors, data, url } = await browser.send('Page.getAppManifest');
  const manifest = JSON.parse(data);
  expect(errors).toEqual([]);
  expect(manifest.display).toBe('standalone');
  expect(new URL(manifest.start_url, url).href).toBe(host.baseURL);

  const sizeOf = (src) =>
    phone.evaluate(async (address) => {
      const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
      return `${width}x${height}`;
    }, new URL(src, url).href);
  for (const { src, sizes } of [...manifest.icons, ...manifest.screenshots]) {
    expect(await sizeOf(src), src).toBe(sizes);
    expect(
      await phone.evaluate(
        async (path) => !(await caches.match(path, { ignoreSearch: true })),
        src,
      ),
      `${src} is left out of the cache`,
    ).toBe(true);
  }
  expect(manifest.icons.map(({ purpose }) => purpose)).toContain('maskable');
  expect(new Set(manifest.screenshots.map((one) => one.form_factor))).toEqual(
    new Set(['narrow', 'wide']),
  );
  expect(manifest.icons.map(({ sizes }) => sizes)).toEqual(
    expect.arrayContaining(['192x192', '512x512']),
  );
});

test('the page runs no inline script or style, and fetches from no other host', async ({
  page,
}) => {
  await page.goto(host.baseURL);
  await page.evaluate(
    (elsewhere) => {
      window.blocked = [];
      addEventListener('securitypolicyviolation', (event) =>
        window.blocked.push(event.effectiveDirective),
      );
      document.head.append(Object.assign(document.createElement('script'), { text: 'ran = true' }));
      document.body.setAttribute('style', 'color: red');
      setTimeout('ran = true');
      fetch(elsewhere).catch(() => undefined);
    },
    host.baseURL.replace('localhost', '127.0.0.1'),
  );
  await expect
    .poll(() => page.evaluate(() => window.blocked.toSorted()))
    .toEqual(['connect-src', 'script-src', 'script-src-elem', 'style-src-attr']);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test('the page may reach a signalling address on another host', async ({ page, baseURL }) => {
  await page.goto(host.baseURL);
  const opens = (address) =>
    new Promise((resolve) => {
      const socket = new WebSocket(address);
      socket.onopen = () => resolve(true);
      socket.onerror = () => resolve(false);
    });
  const { port } = new URL(baseURL);
  for (const server of ['wss://127.0.0.1', 'ws://localhost']) {
    expect(await page.evaluate(opens, `${server}:${port}/signalling`), server).toBe(true);
  }
});

test('the home screen loads at most 80 kB of gzipped JavaScript', async ({ newPhone }) => {
  const phone = await newPhone({ baseURL: host.baseURL, serviceWorkers: 'block' });
  const scripts = [];
  phone.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.body()),
  );
  await phone.goto('./', { waitUntil: 'networkidle' });
  await expect(button(phone, /^Count battle/)).toBeVisible();
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(80_000);
});

test(
  'a new version asks first, and never reloads a battle',
  { tag: '@faults' },
  async ({ newPhone }) => {
    const battle = await newPhone({ baseURL: host.baseURL });
    await install(battle);
    await startCount(battle);
    await battle.evaluate(() => (window.neverReloaded = true));

    appendFileSync(join(host.folder, 'sw.js'), '\n// A new version');
    const home = await battle.context().newPage();
    await home.goto('./');
    await button(home, 'Update').click();
    await expect(home.getByRole('alert')).toContainText('open in another tab');
    await expect(board(battle)).toBeVisible();
    await expect(button(battle, 'Update')).toBeHidden();
    expect(await battle.evaluate(() => window.neverReloaded)).toBe(true);

    await button(battle, 'Home').click();
    await Promise.all([battle.waitForEvent('load'), button(battle, 'Update').click()]);
    await button(battle, /^Toll at the Pass/).click();
    await expect(board(battle)).toBeVisible();
    expect(
      await battle.evaluate(async () => (await navigator.serviceWorker.ready).waiting),
    ).toBeNull();
  },
);

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { button } from '../../e2e/support/phones';
import { install } from '../../e2e/support/static-host';
import { percentile, repeat, slowDown, withPhones } from '../browser';

const gzippedKb = (paths) =>
  [...new Set(paths)].reduce((sum, path) => sum + gzipSync(readFileSync(`dist${path}`)).length, 0) /
  1000;

/** Runs in the page: notes when the home screen's first game can be tapped. */
function watchForHome() {
  new MutationObserver(() => {
    if (document.querySelector('main button strong')) window.usableAt ??= performance.now();
  }).observe(document, { subtree: true, childList: true });
}

async function cachedPaths() {
  const requests = await (await caches.open((await caches.keys())[0])).keys();
  return requests.map(({ url }) => new URL(url).pathname);
}

async function timeLateEntry(page) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, lib: { entry: 'bench/late-entry.js', name: 'late', formats: ['iife'] } },
  });
  await page.evaluate(output[0].code);
  await slowDown(page);
  return percentile(await repeat(21, () => page.evaluate(() => window.timeLateEntry())), 0.5);
}

export default () =>
  withPhones(async (newPhone) => {
    const page = await newPhone();
    await page.addInitScript(watchForHome);
    await install(page);
    const cached = await page.evaluate(cachedPaths);
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
    );

    await page.context().setOffline(true);
    await slowDown(page);
    const starts = await repeat(5, async () => {
      await page.reload();
      await button(page, /^Count battle/).waitFor();
      return page.evaluate(() => window.usableAt);
    });

    const late = await timeLateEntry(await newPhone());
    return [
      {
        name: 'an entry that lands 10 back in 10,000, slow phone',
        unit: 'ms',
        value: late,
        atMost: 16,
      },
      {
        name: 'offline start to a usable home screen, slow phone',
        unit: 'ms',
        value: percentile(starts, 0.5),
        atMost: 500,
      },
      {
        name: 'JavaScript for the home screen, gzipped',
        unit: 'kB',
        value: gzippedKb(loaded.filter((path) => path.endsWith('.js'))),
        atMost: 80,
      },
      { name: 'all that is cached, gzipped', unit: 'kB', value: gzippedKb(cached), atMost: 450 },
    ];
  });

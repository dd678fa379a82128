import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { chromium } from '@playwright/test';
import { findProgram } from '../scripts/system.js';

const PORT = 4179;
const SLOWDOWN = 4;

/** Runs in each page: notes when every tap began, how long its handlers took, and its frame. */
function timeTaps() {
  window.taps = [];
  window.frameDrawn = () =>
    new Promise((resolve) => {
      const afterFrame = new MessageChannel();
      afterFrame.port1.onmessage = resolve;
      requestAnimationFrame(() => afterFrame.port2.postMessage(''));
    });
  async function timeFrame() {
    const [tap, lifted] = [window.taps.at(-1), performance.now()];
    await window.frameDrawn();
    tap.drawn = performance.now() - lifted;
  }
  addEventListener('pointerup', timeFrame, true);
  let began;
  for (const type of ['pointerdown', 'pointerup', 'click']) {
    addEventListener(
      type,
      () => {
        began = performance.now();
        if (type === 'pointerdown') window.taps.push({ script: 0 });
        if (type === 'click') window.taps.at(-1).clickedAt = performance.timeOrigin + began;
      },
      true,
    );
    // Solid updates the page in a microtask after its handler, so before the event gets here.
    addEventListener(type, () => (window.taps.at(-1).script += performance.now() - began));
  }
}

/** Serves the built app, and gives the work a way to open phones on it. */
export async function withPhones(work) {
  const server = spawn(process.execPath, ['dist-cli/entaku.js', '--port', PORT], {
    env: { ...process.env, XDG_DATA_HOME: resolve('node_modules/.cache') },
  });
  await once(server.stdout, 'data');
  const browser = await chromium.launch({
    executablePath: findProgram('chromium'),
    args: ['--ignore-certificate-errors', '--allow-loopback-in-peer-connection'],
  });
  try {
    return await work(async () => {
      const context = await browser.newContext({
        baseURL: `http://localhost:${PORT}/`,
        viewport: { width: 360, height: 640 },
        hasTouch: true,
        locale: 'en-US',
        ignoreHTTPSErrors: true,
      });
      context.setDefaultTimeout(60_000);
      await context.addInitScript(timeTaps);
      return context.newPage();
    });
  } finally {
    await browser.close();
    server.kill();
  }
}

/** Opens a saved battle from the home screen. */
export async function openFile(page, text) {
  await page.goto('./');
  const file = { name: 'battle.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.locator('input[type=file]').first().setInputFiles(file);
  await page.waitForURL(/battle/);
}

/** Makes a page a slow phone, and returns its DevTools session. */
export async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return devtools;
}

/** The taps since the last call. */
export const takeTaps = (page) => page.evaluate(() => window.taps.splice(0));

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export async function repeat(times, measure) {
  const values = [];
  while (values.length < times) values.push(await measure());
  return values;
}

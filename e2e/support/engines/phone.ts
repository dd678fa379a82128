import { expect } from '@playwright/test';
import encodeQR from 'qr';
import { test as base } from '../phones';
import { firefoxPath, launchFirefox } from './firefox';
import { launchWebKit, webKitPath } from './webkit';

const ENGINES = {
  firefox: { isInstalled: firefoxPath, launch: launchFirefox },
  webkit: { isInstalled: webKitPath, launch: launchWebKit },
};
const POLLING = { intervals: [50, 100, 250] };

/** Runs in the page: keeps its errors where a later document of the tab can read them. */
function recordErrors() {
  const record = (error) => (sessionStorage.errors = `${sessionStorage.errors ?? ''}${error}\n`);
  addEventListener('error', ({ message }) => record(message));
  addEventListener('unhandledrejection', ({ reason }) => record(reason));
}

/** Runs in the page: the centre of the first matching control, once it is at rest and on top. */
async function locateControl(source, selector) {
  const getName = (control) =>
    control.ariaLabel ?? (control.querySelector(':scope > .spoken') ?? control).textContent.trim();
  const scope = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document;
  const control = [...scope.querySelectorAll(selector)].find(
    (one) =>
      !one.matches(':disabled, [aria-disabled=true]') &&
      one.checkVisibility() &&
      new RegExp(source).test(getName(one)),
  );
  if (!control) return null;
  control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const getCentre = () => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  const centre = getCentre();
  await new Promise((resolve) => setTimeout(resolve, 50));
  const isAtRest = String(getCentre()) === String(centre);
  window.locatedControl = control;
  return isAtRest && control.contains(document.elementFromPoint(...centre)) ? centre : null;
}

/** Runs in the page: cancels the next click if the located control moves away before its release. */
function guardClick() {
  const guard = (window.clickGuard = new AbortController());
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
    const intercept = (event) => {
      if (type === 'pointerdown' || (type === 'pointerup' && guard.isHit)) {
        guard.isHit = window.locatedControl.contains(event.target);
      }
      if (guard.isHit) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    addEventListener(type, intercept, { capture: true, signal: guard.signal });
  }
}

/** Runs in the page: a camera that sees this matrix of QR modules. */
function installCamera(modules) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 480, height: 480 });
  const context = canvas.getContext('2d');
  const size = Math.floor(canvas.width / modules.length);
  setInterval(() => {
    context.fillStyle = 'white';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.fillStyle = 'black';
    modules.forEach((row, y) =>
      row.forEach((isDark, x) => isDark && context.fillRect(x * size, y * size, size, size)),
    );
  }, 200);
  const getUserMedia = async () => canvas.captureStream();
  Object.defineProperty(navigator, 'mediaDevices', { value: { getUserMedia }, configurable: true });
}

/** What a player does, over either engine's driver. A name is exact text or a pattern. */
function createPhone(driver, baseURL) {
  const readText = () => driver.evaluate(() => document.body.textContent);
  const locate = (name, selector = 'button, summary') =>
    driver.evaluate(locateControl, name.source ?? `^${RegExp.escape(name)}$`, selector);
  async function waitForControl(name, selector) {
    let centre;
    await expect
      .poll(async () => (centre = await locate(name, selector)), { ...POLLING, message: `${name}` })
      .not.toBeNull();
    return centre;
  }
  return {
    ...driver,
    locate,
    readText,
    waitForControl,
    async goto(address) {
      await driver.goto(new URL(address, baseURL).href);
      await driver.evaluate(recordErrors);
    },
    async reload() {
      await driver.reload();
      await driver.evaluate(recordErrors);
    },
    async tap(name, selector) {
      for (let isHit = false; !isHit;) {
        const centre = await waitForControl(name, selector);
        await driver.evaluate(guardClick);
        await driver.clickAt(...centre);
        isHit = await driver.evaluate(() => (window.clickGuard.abort(), window.clickGuard.isHit));
      }
    },
    async paste(text) {
      await waitForControl(/^/, 'textarea, input:not([readonly], [type=file])');
      await driver.evaluate((value) => {
        const field = document.querySelector('textarea, input:not([readonly], [type=file])');
        field.value = value;
        field.dispatchEvent(
          new InputEvent('input', { bubbles: true, inputType: 'insertFromPaste' }),
        );
      }, text);
    },
    showToCamera: (text) => driver.evaluate(installCamera, encodeQR(text, 'raw', { border: 4 })),
    expectText: (text) => expect.poll(readText, POLLING).toMatch(text),
  };
}

/** `newEnginePhone('firefox' | 'webkit')` starts a browser. A test fails on any error in its page. */
export const test = base.extend({
  newEnginePhone: async ({ baseURL }, use, testInfo) => {
    const drivers = [];
    await use(async (engine) => {
      const { isInstalled, launch } = ENGINES[engine];
      base.skip(!isInstalled && !process.env.CI, `${engine} is not installed`);
      drivers.push(await launch());
      return createPhone(drivers.at(-1), baseURL);
    });
    for (const driver of drivers) {
      try {
        if (testInfo.status === 'failed') {
          const body = await driver.evaluate(() => document.body.innerText);
          await testInfo.attach('page text', { body });
        }
        expect.soft(await driver.evaluate(() => sessionStorage.errors ?? '')).toBe('');
      } finally {
        await driver.close();
      }
    }
  },
});

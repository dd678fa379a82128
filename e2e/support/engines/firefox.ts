import puppeteer from 'puppeteer-core';
import { findProgram } from '../../../scripts/system.js';

export const firefoxPath = findProgram('firefox-esr') ?? findProgram('firefox');

/** Playwright drives only its own patched builds, so the system's Firefox runs under Puppeteer. */
export async function launchFirefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: firefoxPath,
    acceptInsecureCerts: true,
    defaultViewport: { width: 360, height: 640 },
    timeout: 120_000,
    extraPrefsFirefox: { 'intl.accept_languages': 'en-US', 'ui.prefersReducedMotion': 1 },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    clickAt: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

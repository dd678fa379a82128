// Draws the PNG icons from public/icon.svg.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findProgram } from './system.js';

const rounded = readFileSync('public/icon.svg', 'utf8');
const [, background] = /<rect .*fill="(.*?)"/.exec(rounded);
/** A phone cuts its own shape from a full square. A mask may keep just a circle of 80% of its width. */
const square = (margin) =>
  `<div style="padding:${margin};background:${background}">${rounded}</div>`;

const icons = [
  ['icon-192', 192, rounded],
  ['icon-512', 512, rounded],
  ['icon-maskable', 512, square('7%')],
  ['apple-touch-icon', 180, square('0')],
];

const browser = await chromium.launch({ executablePath: findProgram('chromium') });
for (const [name, size, picture] of icons) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${picture}`);
  await page.screenshot({ path: `public/${name}.png`, omitBackground: true });
}
await browser.close();

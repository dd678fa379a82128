// What is done less often than a move, at full speed: large imports, editors, journals, replays.
import { readFileSync } from 'node:fs';
import { importFile, nameField, openShelf } from '../../e2e/support/library';
import { button, sheet, statusLine } from '../../e2e/support/phones';
import { openFile, percentile, repeat, takeTaps, withPhones } from '../browser';
import { cardSet } from '../cards';
import { fileOf, longBattle } from '../games';
import { AT_ONCE_MS, PATIENCE_MS } from '../timing';

/** Runs in the page: gives a field a new value, and times it until the frame is drawn. */
function timeInput(field, value) {
  const began = performance.now();
  field.value = value;
  field.dispatchEvent(new Event('input', { bubbles: true }));
  return window.frameDrawn().then(() => performance.now() - began);
}

async function medianInput(field, times, valueOf) {
  let nth = 0;
  return percentile(await repeat(times, () => field.evaluate(timeInput, valueOf(++nth))), 0.5);
}

async function timeTap(page, target) {
  await target.click();
  await page.evaluate(() => window.frameDrawn());
  return (await takeTaps(page)).at(-1).drawn;
}

async function library(page) {
  const buffer = Buffer.from(cardSet(20_000));
  await openShelf(page, /^Wei/, 'Card sets');
  await importFile(page, { name: 'Many.json', mimeType: 'application/json', buffer });
  const began = performance.now();
  await button(page, 'Add to the library').waitFor();
  const reading = performance.now() - began;
  await button(page, 'Add to the library').click();
  const opening = await timeTap(page, button(page, /^Many/));
  const search = await medianInput(
    page.getByLabel('Card name or code'),
    9,
    (nth) => `pilot ${nth}`,
  );
  const renaming = await medianInput(nameField(page), 9, (nth) => `Many ${nth}`);
  return [
    { name: 'a set of 20,000 cards: reading it', value: reading, atMost: PATIENCE_MS },
    { name: 'a set of 20,000 cards: opening its editor', value: opening },
    { name: 'a set of 20,000 cards: a key in its search', value: search },
    { name: 'a set of 20,000 cards: a key in its name', value: renaming },
  ];
}

async function editor(page) {
  await openShelf(page, /^Count/, 'Encounters');
  await button(page, /^The Last Bell/)
    .first()
    .click();
  const value = await medianInput(nameField(page), 9, (nth) => `Bell ${nth}`);
  return [{ name: 'an encounter: a key in its name', value }];
}

async function scrub(page, what) {
  await page.goto(page.url().replace('/battle/', '/replay/'));
  const slider = page.getByRole('slider');
  const last = Number(await slider.getAttribute('max'));
  // The golden ratio spreads the jumps evenly, and never twice alike.
  const value = await medianInput(slider, 41, (nth) => Math.floor(((nth * 0.618) % 1) * last));
  return { name: `a jump in a replay, ${what}`, value };
}

async function long(page) {
  await openFile(page, fileOf(longBattle(10_000)));
  await button(sheet(page), 'Just watch').click();
  const value = await timeTap(page, statusLine(page));
  return [
    { name: 'opening the journal of 10,000 entries', value },
    await scrub(page, 'count, 10,000 entries'),
  ];
}

const golden = (game) => async (page) => {
  await openFile(page, readFileSync(`src/games/${game}/golden/v1.entaku.json`));
  return [await scrub(page, game)];
};

export default () =>
  withPhones(async (newPhone) => {
    const rows = [];
    for (const chore of [library, editor, long, ...['grid', 'weiss', 'danmaku'].map(golden)]) {
      const page = await newPhone();
      rows.push(...(await chore(page)));
      await page.close();
    }
    return rows.map((row) => ({ unit: 'ms', atMost: AT_ONCE_MS, ...row }));
  });

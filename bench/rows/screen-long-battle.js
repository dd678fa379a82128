import { fight } from '../../e2e/support/count';
import { board, button, sheet } from '../../e2e/support/phones';
import { openFile, percentile, repeat, slowDown, takeTaps, withPhones } from '../browser';
import { fileOf, longBattle } from '../games';

/** A phone that has stored a battle of so many entries, and sits in its GM's seat. */
async function phoneWith(newPhone, entries) {
  const page = await newPhone();
  await openFile(page, fileOf(longBattle(entries)));
  await button(page, 'Take over: GM').click();
  await button(sheet(page), 'Take over').click();
  await button(sheet(page), 'Done').click();
  return page;
}

/** From a tap on the battle in a newly loaded home screen, until its board is in the page. */
async function timeOpening(page) {
  await button(page, 'Home').click();
  await button(page, /^Toll at the Pass/).waitFor();
  await page.reload();
  await page.evaluate(() => {
    window.opened = new Promise((resolve) => {
      const look = () =>
        document.querySelector('[data-drop-zone]') &&
        resolve(performance.timeOrigin + performance.now());
      new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
    });
  });
  await button(page, /^Toll at the Pass/).click();
  const openedAt = await page.evaluate(() => window.opened);
  await board(page).waitFor();
  return openedAt - (await takeTaps(page)).at(-1).clickedAt;
}

/** The median time from a move's tap until the transaction that stores it is complete. */
async function timeStoredTap(page) {
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      const begun = transaction.apply(this, args);
      window.stored = new Promise((resolve) =>
        begun.addEventListener('complete', () =>
          resolve(performance.timeOrigin + performance.now()),
        ),
      );
      return begun;
    };
  });
  const times = await repeat(25, async () => {
    await fight([page], 1);
    return (await page.evaluate(() => window.stored)) - (await takeTaps(page)).at(-1).clickedAt;
  });
  return percentile(times, 0.5);
}

export default () =>
  withPhones(async (newPhone) => {
    async function measure(entries, openings) {
      const page = await phoneWith(newPhone, entries);
      const tap = entries <= 10_000 && (await timeStoredTap(page));
      const devtools = await slowDown(page);
      const opening = percentile(await repeat(openings, () => timeOpening(page)), 0.5);
      await devtools.send('HeapProfiler.collectGarbage');
      const { usedSize } = await devtools.send('Runtime.getHeapUsage');
      await page.close();
      return { tap, opening, heap: usedSize / 1e6 };
    }

    const [short, long, longest] = [
      await measure(100, 1),
      await measure(10_000, 3),
      await measure(100_000, 1),
    ];
    return [
      {
        name: 'a stored tap at entry 10,000 against one at entry 100',
        unit: 'times',
        value: long.tap / short.tap,
        atMost: 1.5,
      },
      {
        name: `opening 10,000 entries, slow phone (100 entries: ${short.opening.toFixed(0)})`,
        unit: 'ms',
        value: long.opening,
        atMost: 300,
      },
      {
        name: 'opening 100,000 entries against 10,000',
        unit: 'times',
        value: longest.opening / long.opening,
        atMost: 12,
      },
      { name: 'heap with 100,000 entries open', unit: 'MB', value: longest.heap, atMost: 100 },
    ];
  });

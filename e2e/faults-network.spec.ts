import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { fight, hasTheMove, takeTurn } from './support/count';
import { blackOut, heal, needsPrivateNetwork, split, test } from './support/network';
import {
  bar,
  entriesOn,
  expectBars,
  expectNothingLost,
  roll,
  seatTable,
} from './support/network-table';
import {
  button,
  closeSheet,
  fingerprintOf,
  fromMenu,
  journalOf,
  sheet,
  statusLine,
} from './support/phones';

const pagesOf = (handsets) => handsets.map(({ page }) => page);

/** Waits for this text on every page, watching from within them so that no polling adds delay. */
async function msUntil(pages, selector, pattern) {
  const startedAt = Date.now();
  const shows = ([selector, pattern]) => pattern.test(document.querySelector(selector).textContent);
  await Promise.all(pages.map((page) => page.waitForFunction(shows, [selector, pattern])));
  const ms = Date.now() - startedAt;
  test.info().annotations.push({ type: `ms until ${pattern}`, description: `${ms}` });
  return ms;
}

test.describe('cut links', { tag: '@faults' }, () => {
  needsPrivateNetwork();

  test('after 45 s without a packet, phones converge within 5 s and with no scan', async ({
    newHandsets,
    ownServer,
  }) => {
    const handsets = await newHandsets(2, { baseURL: ownServer.baseURL });
    const pages = pagesOf(handsets);
    await seatTable(pages);
    // With no room to make a new link, the old one has to revive.
    await ownServer.stop();

    blackOut(handsets);
    const outage = sleep(45_000);
    expect(await msUntil(pages, 'header', /1\/2/)).toBeLessThan(5000);
    await roll(pages[0], '1D6+101');
    await roll(pages[1], '1D6+202');
    await fight(pages, 1);
    await expectBars(pages, 'Saved here');
    const saved = await entriesOn(pages);
    for (const page of pages) await statusLine(page).click();
    await outage;

    heal(handsets);
    expect(await msUntil(pages, '[role=log]', /101.*202|202.*101/s)).toBeLessThan(5000);
    for (const page of pages) await closeSheet(page);
    await expectBars(pages, '2/2In step');
    await expectNothingLost(pages, saved);
  });

  test('two against two both act, and lose nothing', async ({ newHandsets }) => {
    const handsets = await newHandsets(4);
    const pages = pagesOf(handsets);
    await seatTable(pages);
    split(handsets.slice(0, 2), handsets.slice(2));
    await expectBars(pages, '2/4');
    for (const [index, page] of pages.entries()) await roll(page, `1D6+${index}00`);
    await fight(pages, 1);
    const saved = await entriesOn(pages);

    heal(handsets);
    await expectBars(pages, '4/4In step');
    for (const page of pages) {
      expect((await journalOf(page)).filter((line) => /1D6\+\d+/.test(line))).toHaveLength(4);
    }
    await fight(pages, 4);
    await expectNothingLost(pages, saved);
  });

  test('a lone phone voids nothing of the three’s, and is told what of its own was void', async ({
    newHandsets,
  }) => {
    const handsets = await newHandsets(4);
    const pages = pagesOf(handsets);
    const [gm, kaede, ...others] = pages;
    const three = [gm, ...others];
    await seatTable(pages);
    while (!(await hasTheMove(kaede))) {
      await fight(pages, 1);
      await expectBars(pages, '4/4In step');
    }

    split([handsets[1]], handsets.toSpliced(1, 1));
    await expectBars(three, '3/4');
    await takeTurn(kaede);
    await fromMenu(gm, 'Seats');
    await button(gm, 'Take over: Kaede').click();
    for (const page of others) await button(page, 'Agree').click();
    await button(sheet(gm), 'Done').click();
    await fight(three, 4);
    await expect
      .poll(async () => new Set(await Promise.all(three.map(fingerprintOf))).size)
      .toBe(1);
    const [played, saved] = [await fingerprintOf(gm), await entriesOn(pages)];

    heal(handsets);
    await expectBars(pages, '4/4In step');
    expect(await fingerprintOf(kaede)).toBe(played);
    await expect(kaede.getByText('This did not count')).toContainText('Kaede');
    for (const page of three) await expect(page.getByText('This did not count')).toBeHidden();
    await expectNothingLost(pages, saved);
  });

  test('two phones play through a third when they cannot reach each other', async ({
    newHandsets,
  }) => {
    const handsets = await newHandsets(3);
    const pages = pagesOf(handsets);
    split([handsets[0]], [handsets[2]]);
    await seatTable(pages);
    await bar(pages[0]).click();
    await expect(sheet(pages[0]).getByText('Through another phone')).toHaveCount(1);
    await closeSheet(pages[0]);

    await fight(pages, 10);
    await expectNothingLost(pages, await entriesOn(pages));
  });

  test('an action shown as saved outlives a killed phone that alone had it', async ({
    newHandsets,
  }) => {
    const handsets = await newHandsets(2);
    const [gm, player] = handsets;
    await seatTable(pagesOf(handsets));
    const [address, saved] = [player.page.url(), await entriesOn([gm.page])];
    blackOut(handsets);
    await roll(player.page, '1D6+404');
    await msUntil([player.page], 'header', /Saved here/);
    await player.kill();

    heal(handsets);
    await (await player.switchOn()).goto(address);
    const pages = pagesOf(handsets);
    await expectBars(pages, '2/2In step');
    for (const page of pages) expect((await journalOf(page)).join()).toContain('1D6+404');
    await expectNothingLost(pages, saved);
  });
});

import { expect } from '@playwright/test';
import { BattleDoc } from '../src/sync/battle-doc';
import { fight, hasTheMove } from './support/count';
import { test } from './support/network';
import {
  bar,
  entriesOn,
  expectBars,
  expectNothingLost,
  roll,
  savedDoc,
  seatTable,
} from './support/network-table';
import { button, closeSheet, fromMenu, journalOf } from './support/phones';

const HOUR_MS = 3_600_000;

test.describe('a phone in trouble', { tag: '@faults' }, () => {
  test('a question stays open across a reload, and is then answered', async ({ newPhone }) => {
    const pages = [await newPhone(), await newPhone()];
    const [, player] = pages;
    await seatTable(pages);
    await fromMenu(player, 'Settings');
    await player.getByRole('switch', { name: /Roll real dice/ }).click();
    await closeSheet(player);
    const question = player.getByRole('group', { name: /^What did the D\d+ show/ });
    while (!(await question.isVisible())) {
      await fight(pages, 1);
      await expectBars(pages, 'In step');
    }
    const saved = await entriesOn(pages);

    await player.reload();
    await expect(question).toBeVisible();
    await expectBars(pages, '2/2In step');
    expect(await hasTheMove(pages[0])).toBe(false);
    while (await question.isVisible()) await button(question, '1').click();
    expect((await entriesOn([player])).size).toBeGreaterThan(saved.size);
    await expectNothingLost(pages, await entriesOn([player]));
    await expectNothingLost(pages, saved);
  });

  test('a phone that slept catches up with no scan', async ({ newHandsets, ownServer }) => {
    const [gm, sleeper] = await newHandsets(2, { baseURL: ownServer.baseURL });
    const pages = [gm.page, sleeper.page];
    await seatTable(pages);
    await ownServer.stop();
    await sleeper.sleepThrough(async () => {
      await expectBars([gm.page], '1/2');
      await roll(gm.page, '2D6');
      // Past the half minute after which a browser gives a connection up.
      await gm.page.waitForTimeout(35_000);
    });
    await expectBars(pages, '2/2In step');
    await expectNothingLost(pages, await entriesOn([gm.page]));
  });

  test('wall clocks an hour apart leave table time alone', async ({ newPhone }) => {
    const startedAt = Date.now();
    const pages = await Promise.all([newPhone(), newPhone(), newPhone()]);
    for (const [index, error] of [0, HOUR_MS, -HOUR_MS].entries()) {
      await pages[index].addInitScript((error) => {
        const { now } = Date;
        Date.now = () => now() + error;
      }, error);
    }
    await seatTable(pages);
    await fight(pages, 5);
    await expectBars(pages, 'In step');
    await pages[1].reload();
    await expectBars(pages, '3/3In step');
    for (const page of pages) await roll(page, '2D6');
    await expectNothingLost(pages, await entriesOn(pages));

    const { entries } = new BattleDoc(await savedDoc(pages[2]), 'observer').log;
    const times = entries.filter(({ body }) => body.type === 'roll').map(({ time }) => time);
    expect(times).toHaveLength(3);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    expect(times.at(-1)).toBeLessThan(Date.now() - startedAt);
  });

  test('full storage is shown while it lasts, and loses nothing', async ({ newHandsets }) => {
    const [gm, player] = await newHandsets(2);
    const pages = [gm.page, player.page];
    await player.page.goto('./');
    const devtools = await player.context.newCDPSession(player.page);
    const { origin } = new URL(player.page.url());
    await seatTable(pages);
    await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });

    // The browser looks at its quota again only every half minute.
    await expect(async () => {
      await roll(player.page, '1D6+606');
      await expect(bar(player.page)).toContainText('Not saved', { timeout: 3000 });
    }).toPass({ timeout: 90_000 });
    await expect(player.page.getByText(/^Not saved: .*storage is full/)).toBeVisible();
    await fight(pages, 3);
    await roll(player.page, '1D6+707');
    const entries = await entriesOn(pages);

    await devtools.send('Storage.overrideQuotaForOrigin', { origin });
    await expectBars(pages, '2/2In step');
    await expect(player.page.getByText(/^Not saved/)).toBeHidden();
    await expectNothingLost(pages, entries);

    await gm.kill();
    await player.page.reload();
    expect((await journalOf(player.page)).join()).toContain('1D6+707');
    await expectNothingLost([player.page], entries);
  });
});

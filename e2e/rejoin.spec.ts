import { expect, mergeTests } from '@playwright/test';
import { startCount } from './support/count';
import { test as engineTest } from './support/engines/phone';
import { blackOut, heal, needsPrivateNetwork, test as handsetTest } from './support/network';
import { bar, expectBars, roll } from './support/network-table';
import { pairAndSit, scanBothWays, startWithoutServer } from './support/pairing';
import { button, invitationOf, journalOf, sheet } from './support/phones';

const test = mergeTests(handsetTest, engineTest);
const tag = '@group';
/** Firefox closes a channel some 27 s into an outage. */
const OUTAGE_MS = 45_000;

/** Reloads the pages at once, and records how long each takes to reach another phone. */
async function reloadAll(description, pages) {
  await Promise.all(
    pages.map(async (page) => {
      await page.reload();
      const rejoined = await page.waitForFunction(
        () => /Phones: [2-9]/.test(document.body.textContent) && performance.now(),
      );
      const ms = Math.round(await rejoined.jsonValue());
      test.info().annotations.push({ type: `${description}, ms`, description: `${ms}` });
    }),
  );
}

test(
  'reloaded phones rejoin with no server: with no scan, or with one if no port can be read',
  { tag },
  async ({ newHandsets, ownServer }) => {
    needsPrivateNetwork();
    const handsets = await startWithoutServer(newHandsets, ownServer, 3);
    const pages = handsets.map(({ page }) => page);
    const [first, second, third] = pages;
    await startCount(first);
    await pairAndSit(handsets[0], handsets[1], 'Kaede');
    await pairAndSit(handsets[0], handsets[2], 'Hayate');
    await expectBars(pages, '3/3In step');

    await test.step('one phone, twice', async () => {
      await reloadAll('one phone', [third]);
      await reloadAll('one phone', [third]);
      await expectBars(pages, '3/3In step');
    });

    await test.step('two phones at once, at 5% packet loss', async () => {
      for (const handset of handsets) handset.drop('numgen random mod 100 < 5');
      await reloadAll('two phones at 5% loss', [second, third]);
      await expectBars(pages, '3/3In step');
      for (const handset of handsets) handset.drop();
    });

    await test.step('a phone that loses its sockets and does not reload', async () => {
      handsets[2].changeAddress();
      await roll(third, '1D66');
      await expectBars(pages, '3/3In step');
      expect((await journalOf(first)).join()).toContain('1D66');
    });

    await test.step('one scan, where the browsers that stayed up report no ICE checks', async () => {
      for (const page of [first, third]) {
        await page.evaluate(() => {
          RTCPeerConnection.prototype.getStats = async () => new Map();
        });
      }
      await second.reload();
      await roll(first, '1D77');
      await button(second, 'Reconnect').click();
      await expect(second.getByText('One scan is enough.')).toBeVisible();
      await expectBars([first], '2/3');
      await bar(first).click();
      await button(sheet(first), 'Reconnect').click();
      await handsets[0].camera.pointAt(second);
      for (const page of [first, second]) await expect(sheet(page)).toBeHidden();
      await expectBars(pages, '3/3In step');
      expect((await journalOf(second)).join()).toContain('1D77');
      handsets[0].camera.lookAway();
    });

    await test.step('two scans, when every phone has restarted', async () => {
      await Promise.all(pages.map((page) => page.goto('about:blank')));
      for (const page of [first, second]) {
        await page.goBack();
        await button(page, 'Reconnect').click();
      }
      await scanBothWays(handsets[0], handsets[1]);
      await expectBars([first, second], '2/3');
    });
  },
);

test(
  'a Firefox link comes back with no server after an outage of 45 s',
  { tag: [tag, '@firefox'] },
  async ({ newHandsets, newEnginePhone, ownServer }) => {
    needsPrivateNetwork();
    const [handset] = await newHandsets(1, { baseURL: ownServer.baseURL });
    const { page } = handset;
    await startCount(page);
    const guest = await newEnginePhone('firefox');
    await guest.goto(await invitationOf(page));
    await expectBars([page], '2/2In step');
    await ownServer.stop();
    await roll(page, '1D66');
    await expectBars([page], '2/2In step');

    blackOut([handset]);
    await Promise.all([page.waitForTimeout(OUTAGE_MS), roll(page, '1D77')]);
    // The bar does not count a watcher that is away.
    await expect(bar(page)).toBeHidden();
    heal([handset]);
    const healedAt = Date.now();
    await expectBars([page], '2/2In step');
    test.info().annotations.push({ type: 'Firefox, ms', description: `${Date.now() - healedAt}` });
  },
);

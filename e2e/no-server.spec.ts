import { expect } from '@playwright/test';
import { card, fight, startCount, verdict } from './support/count';
import { test } from './support/network';
import { entriesOn, expectBars, expectNothingLost } from './support/network-table';
import { pairAndSit, startWithoutServer } from './support/pairing';
import { button, fromMenu, sheet } from './support/phones';

test(
  'three cached apps pair by camera and finish a battle, though the first phone goes',
  { tag: '@no-server' },
  async ({ newHandsets, ownServer }) => {
    const handsets = await startWithoutServer(newHandsets, ownServer, 3);
    const [first, second, third] = handsets;
    const pages = handsets.map(({ page }) => page);

    await startCount(first.page);
    await pairAndSit(first, second, 'Kaede', 'Hayate');
    await pairAndSit(second, third, 'Suzu', 'Akari');
    await expectBars(pages, '3/3In step');
    await fight(pages, 8);

    await expectBars(pages, '3/3In step');
    await third.page.reload();
    await expectBars(pages, '3/3In step');
    await expect(card(third.page, '.*').first()).toBeVisible();
    await fight(pages, 4);

    await expectBars(pages, '3/3In step');
    const saved = await entriesOn(pages);
    await first.kill();
    const rest = [second.page, third.page];
    await expectBars(rest, '2/3');
    await fromMenu(second.page, 'Seats');
    await button(second.page, /^Take over: G/).click();
    await button(sheet(second.page), 'Take over').click();
    await button(third.page, 'Agree').click();
    await button(sheet(second.page), 'Done').click();
    // The enemies' hidden cards went with the first phone.
    await button(second.page, 'Restore the cards').click();
    await fight(rest);

    await expect(verdict(third.page)).toHaveText(/wins$/);
    await expectNothingLost(rest, saved);
  },
);

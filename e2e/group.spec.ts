import { expect } from '@playwright/test';
import { fight, startCount } from './support/count';
import * as grid from './support/grid';
import { test as handsetTest } from './support/network';
import { bar, expectBars, roll, seatTable } from './support/network-table';
import { pairAndSit, startWithoutServer } from './support/pairing';
import { board, button, closeSheet, dock, expectOneFingerprint, fromMenu } from './support/phones';
import { invitationOf, join, journalOf, sheet } from './support/phones';
import { inspect, test } from './support/screens';
import * as weiss from './support/weiss';

const tag = '@group';

async function setName(page, name) {
  await button(page, 'Settings').click();
  await page.getByLabel('Your name').fill(name);
  await closeSheet(page);
}

const goHome = (page) => button(page, 'Home').click();

async function openTablePage(page) {
  await bar(page).click();
  await button(sheet(page), 'Table').click();
  await expect(page.getByRole('heading', { name: 'Members' })).toBeVisible();
}

async function sitAndClose(page, seat) {
  await button(page, `Sit: ${seat}`).click();
  await button(sheet(page), 'Done').click();
}

handsetTest(
  'with no server, an evening of three games costs each guest two scans',
  { tag },
  async ({ newHandsets, ownServer }) => {
    const handsets = await startWithoutServer(newHandsets, ownServer, 3);
    const pages = handsets.map(({ page }) => page);
    const [aoi, ben, chie] = pages;
    let scanCount = 0;
    for (const [index, { camera, page }] of handsets.entries()) {
      const pointAt = camera.pointAt.bind(camera);
      camera.pointAt = (shown) => (scanCount++, pointAt(shown));
      await setName(page, ['Aoi', 'Ben', 'Chie'][index]);
    }

    await handsetTest.step('a count battle', async () => {
      await startCount(aoi);
      await pairAndSit(handsets[0], handsets[1], 'Kaede', 'Hayate');
      await pairAndSit(handsets[1], handsets[2], 'Suzu', 'Akari');
      await expectBars(pages, '3/3In step');
      await fight(pages, 3);
    });

    await handsetTest.step('the library, a replay, Back and a reload', async () => {
      await goHome(ben);
      await expect(ben.getByText(/^Here: (Aoi, Chie|Chie, Aoi)/)).toBeVisible();
      await button(ben, 'Library').click();
      await fromMenu(chie, 'Replay');
      await roll(aoi, '1D77');
      await expectBars([aoi], '3/3In step');
      await ben.goBack();
      await ben.goBack();
      await chie.goBack();
      await expectBars(pages, '3/3In step');
      await chie.reload();
      await expectBars(pages, '3/3In step');
      expect((await journalOf(chie)).join()).toContain('Aoi rolls 1D77');
    });

    await handsetTest.step('Weiss Schwarz and a rematch, watched by the third', async () => {
      await goHome(ben);
      await button(ben, /^Weiss Schwarz Sealed/).click();
      await button(ben, /^Two phones/).click();
      await button(chie, 'Join').click();
      await sitAndClose(chie, 'Black');
      await button(chie, 'Choose a deck').click();
      await button(sheet(chie), /^Hilltop Observatory/).click();
      await button(aoi, 'Join').click();
      await button(aoi, 'Just watch').click();
      await weiss.playOn([ben, chie], (label) => label.startsWith('Play it'));
      await fromMenu(chie, 'Concede');
      await button(sheet(chie), 'Concede').click();
      await button(chie, 'Confirm and open the decks').click();
      await expect(button(chie, 'Rematch')).toBeHidden();
      await button(ben, 'Confirm and open the decks').click();
      await expect(ben.getByText('Both decks passed the check')).toBeVisible();

      await button(ben, 'Rematch').click();
      await button(chie, 'Join the rematch').click();
      for (const page of [ben, chie]) {
        await expect(page.getByRole('heading', { level: 1 })).toContainText('White 1 – Black 0');
        await expect(weiss.cardsIn(dock(page))).toHaveCount(5);
      }
      await button(aoi, 'Join').click();
      await button(aoi, 'Just watch').click();
      await expect(weiss.cardsIn(dock(aoi))).toHaveCount(0);
      await expectOneFingerprint(pages);
    });

    await handsetTest.step('a grid battle', async () => {
      await goHome(aoi);
      await button(aoi, /^Grid battle/).click();
      await button(aoi, /^Set up a table/).click();
      await button(sheet(aoi), 'Open the table').click();
      await button(ben, 'Join').click();
      await sitAndClose(ben, 'Blue');
      await grid.enlist(aoi, 'Red', 'Festival');
      await grid.enlist(ben, 'Blue', 'Night');
      await grid.approve(aoi, 'Blue');
      await grid.approve(ben, 'Red');
      for (const page of [aoi, ben]) await button(page, /^Deploy \d/).click();
      await grid.expectPhase(ben, 'Turn 1');
      await expectOneFingerprint([aoi, ben]);
    });
    expect(scanCount).toBe(4);
  },
);

test(
  'a table offers its next battle in one tap with the same seat, and is there next week',
  { tag: [tag, '@screens'] },
  async ({ newPhone }) => {
    const pages = [await newPhone(), await newPhone()];
    const [gm, player] = pages;
    await seatTable(pages);
    await goHome(player);
    await openTablePage(gm);
    await button(gm, 'Table settings').click();
    await gm.getByLabel('The table’s name').fill('火曜日の卓 <b>');
    await gm.getByLabel('Your name').fill('Aoi');
    await inspect(gm, 'table-settings');
    await closeSheet(gm);
    await inspect(gm, 'table');
    await button(gm, /^Count battle/).click();
    await expect(gm.getByRole('switch', { name: /^Play at the table/ })).toBeChecked();
    await button(gm, /The Sunken Storehouse/).click();

    await expect(button(player, /^火曜日の卓 <b>/)).toContainText('Playing: The Sunken Storehouse');
    await inspect(player, 'home-with-table');
    await button(player, 'Join as Kaede').dblclick();
    await expectBars(pages, '2/2In step');
    expect((await journalOf(gm)).join()).toContain('takes a seat: Kaede');

    await gm.close();
    await player.goto('./');
    await player.reload();
    await button(player, /^火曜日の卓 <b> Not in reach: Aoi/).click();
    await expect(button(player, /^(Toll at the Pass|The Sunken Storehouse)/)).toHaveCount(2);
    await player.goto('./');
    await button(player, /^Count battle/).click();
    await expect(player.getByRole('switch', { name: /^Play at the table/ })).not.toBeChecked();
    await button(player, /Toll at the Pass/).click();
    await button(player, 'Invite').click();
    await inspect(player, 'choose-table');
    await button(sheet(player), /^火曜日の卓/).click();
    await expect(player.getByLabel('Invitation link')).toBeVisible();
  },
);

test(
  'a removed phone gets nothing new, a reset link admits nobody, and a member who was away gets in',
  { tag: [tag, '@screens'] },
  async ({ newPhone }) => {
    const pages = [await newPhone(), await newPhone(), await newPhone()];
    const [gm, removed, away] = pages;
    const oldLink = await seatTable(pages);
    await goHome(removed);
    await setName(removed, 'Mal');
    await removed.goBack();
    const address = away.url();
    await away.goto('about:blank');

    await openTablePage(gm);
    await button(gm, 'Remove: Mal').click();
    await inspect(gm, 'remove-member');
    await button(sheet(gm), 'Remove').click();
    await gm.goBack();
    await roll(gm, '1D77');
    await expect(removed.getByText('no longer a member')).toBeVisible();
    await inspect(removed, 'removed');

    await away.goto(address);
    await expect.poll(async () => (await journalOf(away)).join()).toContain('1D77');
    await removed.reload();
    await expect(removed.getByText('no longer a member')).toBeVisible();
    expect((await journalOf(removed)).join()).not.toContain('1D77');
    await removed.close();

    const stranger = await newPhone();
    await stranger.goto(oldLink);
    await expect(stranger.getByText('The table refused this invitation')).toBeVisible();
    await inspect(stranger, 'refused');
    const secondLink = await invitationOf(away);
    await openTablePage(gm);
    await button(gm, 'Table settings').click();
    await button(gm, 'Reset the invitation').click();
    await button(sheet(gm), 'Reset the invitation').click();
    await closeSheet(gm);
    await gm.goBack();
    await expect.poll(() => invitationOf(away)).not.toBe(secondLink);
    await join(stranger, await invitationOf(away));
    await expect(board(stranger)).toBeVisible();
  },
);

import { expect } from '@playwright/test';
import { card, fight, startCount } from './support/count';
import { olderBattle, openText } from './support/files';
import { press, tabAndEnter } from './support/keyboard';
import { expectBars } from './support/network-table';
import {
  board,
  button,
  closeSheet,
  dock,
  fromMenu,
  invitationOf,
  join,
  sheet,
  statusLine,
} from './support/phones';
import { inspect, test } from './support/screens';
import { startWeiss } from './support/weiss';

const tag = '@screens';

test('a battle’s own sheets meet the standard', { tag }, async ({ newPhone }) => {
  const page = await newPhone();
  await startCount(page);
  await fight([page], 6);
  await statusLine(page).click();
  await inspect(page, 'journal');
  await closeSheet(page);

  await button(page, 'Menu').click();
  await inspect(page, 'menu');
  await button(sheet(page), 'How to play').click();
  await inspect(page, 'how to play');
  await closeSheet(page);

  await fromMenu(page, 'Dice');
  await inspect(page, 'dice');
});

test('the prompt for real dice meets the standard', { tag }, async ({ newPhone }) => {
  const page = await newPhone();
  await startCount(page);
  await fromMenu(page, 'Settings');
  await page.getByRole('switch', { name: /^Roll real dice/ }).click();
  await closeSheet(page);
  await card(page, 'Long Shot').click();
  await button(board(page), /, target$/)
    .first()
    .click();
  await button(page, '4').click();
  await inspect(page, 'real dice');
});

test('a battle under earlier rules meets the standard', { tag }, async ({ newPhone }) => {
  const page = await newPhone();
  await openText(page, olderBattle().text);
  await button(page, 'Go on as a new battle').waitFor();
  await inspect(page, 'archived');
});

test('seats, consent and a takeover meet the standard', { tag }, async ({ newPhone }) => {
  const [gm, player, witness] = [await newPhone(), await newPhone(), await newPhone()];
  await startCount(gm);
  const link = await invitationOf(gm);
  await player.goto(link);
  await button(player, 'Sit: Kaede').waitFor();
  await inspect(player, 'seats');
  await button(player, 'Sit: Kaede').click();
  await button(player, 'Ask: GM').click();
  await button(gm, 'Say no').waitFor();
  await inspect(gm, 'consent');
  await button(gm, 'Say no').click();
  await button(player, 'Done').click();

  await join(witness, link, 'Suzu');
  await expectBars([gm, player, witness], '3/3In step');
  const battleUrl = witness.url();
  await witness.goto('about:blank');
  await gm.close();
  await button(player, 'Reconnect').waitFor();
  await inspect(player, 'cut off');
  await button(player, /^Phones: 1\/3/).click();
  await inspect(player, 'phones');
  await closeSheet(player);

  await button(player, 'Close').click();
  await expect(player.getByText('Hayate is out of reach')).toBeVisible();
  await witness.goto(battleUrl);
  await expectBars([player, witness], '2/3');
  await button(player, 'Seats').click();
  await button(player, 'Take over: GM').click();
  await inspect(player, 'takeover');
  await button(sheet(player), 'Take over').click();
  await button(witness, 'Agree').click();
  await button(player, 'Done').click();
  await expect(statusLine(player)).toContainText('Your move');
});

test('the focus stays in the dock when its button goes away', async ({ newPhone }) => {
  const page = await newPhone();
  await startWeiss(page, /^Real cards/);
  await tabAndEnter(button(page, 'Attack'));
  await expect(dock(page)).toBeFocused();
  await press(page, 'Tab');
  await expect(dock(page).locator('button:focus')).toBeVisible();
});

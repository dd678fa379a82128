import { expect } from '@playwright/test';
import { joinAsDisplay, visit } from './support/boards';
import { card, fight, GRID, LINE, startCount, unit, verdict } from './support/count';
import { openShelf } from './support/library';
import { board, button, closeSheet, fromMenu, invitationOf, join, sheet } from './support/phones';
import { inspect, test } from './support/screens';

const tag = '@screens';

test('a count battle in lanes meets the standard, to its result', { tag }, async ({ newPhone }) => {
  const page = await newPhone();
  await page.goto('./#/new/count');
  await button(page, LINE).waitFor();
  await inspect(page, 'count new');
  await button(page, LINE).click();
  await card(page, 'Nettle Tip').click();
  await inspect(page, 'count aiming');
  await unit(page, 'Toll Robber').click();
  await card(page, 'Shield Wall').click();
  await inspect(page, 'count no aim');
  await button(page, 'Play').click();
  await inspect(page, 'count privacy');
  await button(page, 'Never hide').click();
  await card(page, 'Dash').click();
  await inspect(page, 'count moving');
  await card(page, 'Dash').click();

  await fromMenu(page, 'End the battle');
  await inspect(page, 'count ending');
  await button(page, 'The party wins').click();
  await expect(verdict(page)).toBeVisible();
  await inspect(page, 'count result');
  await button(page, 'Next encounter').click();
  await inspect(page, 'count next');
});

test('a count battle’s grid, display and real dice meet it', { tag }, async ({ newPhone }) => {
  const [gm, player, display] = [await newPhone(), await newPhone(), await newPhone()];
  await startCount(gm, GRID);
  await fight([gm], 12);
  const link = await invitationOf(gm);
  await join(player, link, 'Suzu');
  await expect(card(player, 'Mend')).toBeVisible();
  await inspect(player, 'count player');
  await player.close();
  await joinAsDisplay(display, link);
  await inspect(display, 'count display');
  await display.close();

  await startCount(gm, GRID);
  await card(gm, 'Dash').click();
  await inspect(gm, 'count grid moving');
  await fromMenu(gm, 'Change the grid');
  await inspect(gm, 'count reshaping');
  await closeSheet(gm);
  await button(sheet(gm), 'Settings').click();
  await gm.getByRole('switch', { name: /real dice/ }).click();
  await closeSheet(gm);
  await card(gm, 'Long Shot').click();
  await button(board(gm), /, target$/)
    .first()
    .click();
  await button(gm, 'Roll for me').waitFor();
  await inspect(gm, 'count real dice');
});

test('the sheets of a count battle meet it', { tag }, async ({ newPhone }) => {
  const page = await newPhone();
  await startCount(page, GRID);
  await card(page, 'Pinning Shot').click({ delay: 1500 });
  await inspect(page, 'count card');
  await closeSheet(page);
  await unit(page, 'Kaede').click();
  await inspect(page, 'count character');
  await visit(page, 'Check', 'count check');
  await visit(page, 'Correct', 'count correction');
  await visit(page, 'Add a status', 'count status');
  await visit(page, 'Deal new cards', 'count dealing');
  await closeSheet(page);
  await button(page, 'Menu').click();
  await inspect(page, 'count menu');
  await visit(page, 'Add a combatant', 'count adding');
  await visit(page, 'Bring my character', 'count bringing');
  await visit(page, 'How to play', 'count rules');
});

test('the count battle’s editors meet it', { tag }, async ({ newPhone }) => {
  const page = await newPhone();
  await openShelf(page, 'Count battle', 'Encounters');
  await button(page, GRID).click();
  await inspect(page, 'count encounter editor');
  await button(sheet(page), /^Hayate/).click();
  await inspect(page, 'count character editor');
  await visit(page, /^Long Shot At any HP/, 'count tactic editor');
  await button(sheet(page), /^Nettle Tip/).click();
  await button(sheet(page).getByRole('group', { name: 'Damage' }), '1').click();
  await inspect(page, 'count card editor');
  await visit(page, /^Poison/, 'count status editor');
});

import { expect } from '@playwright/test';
import { card, GRID, startCount, unit } from './support/count';
import {
  board,
  button,
  closeSheet,
  dock,
  expectOneFingerprint,
  fromMenu,
  invitationOf,
  join,
  journalOf,
  sheet,
  test,
} from './support/phones';

async function tableOfThree(newPhone) {
  const phones = await Promise.all([newPhone(), newPhone(), newPhone()]);
  const [gm, hayate, kaede] = phones;
  await startCount(gm, GRID);
  const link = await invitationOf(gm);
  await join(hayate, link, 'Hayate');
  await join(kaede, link, 'Kaede');
  await expectOneFingerprint(phones);
  return [...phones, link];
}

test('undoing a roll takes the GM’s consent', async ({ newPhone }) => {
  const [gm, hayate] = await tableOfThree(newPhone);
  await card(hayate, 'Long Shot').tap();
  await button(board(hayate), /, target$/)
    .first()
    .tap();
  await button(hayate, 'Undo').tap();
  await expect(hayate.getByText('Waiting for consent')).toBeVisible();
  await button(gm, 'Agree').tap();
  await expect(button(hayate, 'Pass')).toBeVisible();
  await expectOneFingerprint([gm, hayate]);
});

test('a driver plays the party, and a table display shows no hand', async ({ newPhone }) => {
  const [gm, driver, display] = await Promise.all([newPhone(), newPhone(), newPhone()]);
  await startCount(gm);
  const link = await invitationOf(gm);
  await join(driver, link, 'Driver (whole party)');
  await display.goto(link);
  await display.getByRole('switch', { name: /^Table display/ }).click();
  await button(display, 'Just watch').tap();

  await button(driver, 'Pass').tap();
  await expect(card(driver, 'Level Cut')).toBeVisible();
  await expect(unit(display, 'Kaede')).toHaveAttribute('aria-current', 'true');
  await expect(dock(display)).toBeHidden();
});

test(
  'the GM’s seat moves to another phone, with the enemy cards',
  { tag: '@faults' },
  async ({ newPhone }) => {
    const [gm, hayate, kaede] = await tableOfThree(newPhone);
    await unit(kaede, 'Eaves Spider A').tap();
    await expect(sheet(kaede)).toContainText('Hidden card');
    await closeSheet(kaede);

    await fromMenu(kaede, 'Seats');
    await button(kaede, 'Ask: GM').tap();
    await button(kaede, 'Done').tap();
    await button(gm, 'Agree').tap();
    await button(hayate, 'Pass').tap();
    await expect(card(kaede, 'Venom Fang')).toBeVisible();

    await gm.close();
    await kaede.reload();
    await button(kaede, 'Follow its tactics').tap();
    await expectOneFingerprint([hayate, kaede]);
    expect(await journalOf(hayate)).toContainEqual(expect.stringContaining('Eaves Spider A plays'));
  },
);

test(
  'when the GM’s phone is gone, the table takes the seat over and deals again',
  { tag: '@faults' },
  async ({ newPhone }) => {
    const [gm, hayate, kaede] = await tableOfThree(newPhone);
    await gm.close();
    await button(hayate, 'Pass').tap();
    await fromMenu(kaede, 'Seats');
    await button(kaede, 'Take over: GM').tap();
    await button(sheet(kaede), 'Take over').tap();
    await button(kaede, 'Done').tap();
    await button(hayate, 'Agree').tap();

    await button(dock(kaede), 'Hidden card').first().tap();
    await expect(kaede.getByRole('alert').filter({ hasText: 'deal new cards' })).toBeVisible();
    await unit(kaede, 'Eaves Spider A').tap();
    for (const name of ['Deal new cards', 'Eaves Spider', 'Follow its tactics'])
      await button(kaede, name).tap();
    await expectOneFingerprint([hayate, kaede]);
    expect((await journalOf(hayate)).join('\n')).toMatch(
      /takes over.*unchecked[^]*Eaves Spider A plays/,
    );
  },
);

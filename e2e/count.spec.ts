import { expect } from '@playwright/test';
import { card, GRID, LINE, startCount, unit, verdict } from './support/count';
import { enterOn, press, tabAndEnter } from './support/keyboard';
import {
  board,
  button,
  closeSheet,
  dock,
  fromMenu,
  journalOf,
  sheet,
  statusLine,
  test,
} from './support/phones';

const toast = (page) => page.getByRole('alert');

test('a tap on something illegal says why, and changes nothing', async ({ newPhone }) => {
  const phone = await newPhone();
  await startCount(phone);
  await card(phone, 'Quick Shot').tap();
  await unit(phone, 'Slinger').tap();
  await expect(toast(phone)).toHaveText(
    'Slinger is out of range: distance 3, and this card reaches 2.',
  );
  expect(await journalOf(phone)).toEqual([]);
});

test('a double tap on Pass passes once', async ({ newPhone }) => {
  const phone = await newPhone();
  await startCount(phone);
  await button(phone, 'Pass').dblclick();
  expect(await journalOf(phone)).toEqual(['Hayate passes at count 14.']);
});

test('real dice are asked for, across a reload, and the move can be undone and redone', async ({
  newPhone,
}) => {
  const phone = await newPhone();
  await startCount(phone);
  await fromMenu(phone, 'Settings');
  await phone.getByRole('switch', { name: /real dice/ }).click();
  await closeSheet(phone);
  await card(phone, 'Long Shot').tap();
  await unit(phone, 'Slinger').tap();
  await expect(phone.getByText('What did the D6 show?')).toBeVisible();

  await phone.reload();
  for (const face of ['6', '2', '4']) await button(phone, face).tap();
  await expect(unit(phone, 'Slinger')).toHaveAccessibleName(/HP 9\/14/);
  await button(phone, 'Undo').tap();
  await expect(unit(phone, 'Slinger')).toHaveAccessibleName(/HP 14\/14/);
  await button(phone, 'Redo').last().tap();
  await expect(unit(phone, 'Slinger')).toHaveAccessibleName(/HP 9\/14/);
});

test('a piece can be dragged, and a long press shows a card', async ({ newPhone }) => {
  const phone = await newPhone();
  await startCount(phone, GRID);
  await card(phone, 'Pinning Shot').click({ delay: 1500 });
  await expect(sheet(phone)).toContainText('cannot move or flee');
  await closeSheet(phone);

  const { x, y, width } = await unit(phone, 'Hayate').boundingBox();
  await phone.mouse.move(x + width / 2, y + width / 2);
  await phone.mouse.down();
  await phone.mouse.move(x + width / 2, y - width * 1.5, { steps: 4 });
  await phone.mouse.up();
  await expect(unit(phone, 'Hayate')).toHaveAccessibleName(/F4/);
});

test('on a phone that is passed round, enemy cards wait behind a privacy screen', async ({
  newPhone,
}) => {
  const phone = await newPhone();
  await startCount(phone, GRID);
  await button(phone, 'Pass').tap();
  await expect(dock(phone)).toContainText('only GM may see');
  await unit(phone, 'Eaves Spider A').tap();
  await expect(sheet(phone)).toContainText('Hidden card');
  await expect(phone.getByText('Venom Fang')).toHaveCount(0);
  await closeSheet(phone);
  await button(phone, 'Show the cards').tap();
  await expect(card(phone, 'Venom Fang')).toBeVisible();
});

test('enemies on tactics take their own turns', async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.goto('./#/new/count');
  await phone.getByRole('switch', { name: /tactics/ }).click();
  await button(phone, GRID).click();
  await button(phone, 'Pass').tap();
  await expect(statusLine(phone)).toContainText('Eaves Spider B plays');
  await expect(button(phone, 'Pass')).toBeVisible();
});

test('the GM adds, corrects and tags, ends the battle, and carries the party on', async ({
  newPhone,
}) => {
  const phone = await newPhone();
  const name = '<img src=x onerror=alert(1)>';
  await startCount(phone);
  await fromMenu(phone, 'Add a combatant');
  await phone.getByLabel('Name', { exact: true }).fill(name);
  await button(phone, 'Raise HP').tap();
  await button(phone, 'Add').tap();
  await expect(board(phone).getByRole('button', { name: `${name}, HP 13/13` })).toBeVisible();

  await unit(phone, 'Kaede').tap();
  await button(phone, 'Correct').tap();
  const hp = phone.getByRole('group', { name: 'HP', exact: true });
  for (const key of ['20', '7', 'OK']) await button(hp, key).tap();
  await button(phone, 'Apply').tap();
  await expect(statusLine(phone)).toContainText('The GM corrects Kaede: HP 7.');

  await unit(phone, 'Kaede').tap();
  await button(phone, 'Add a status').tap();
  await phone.getByLabel('a tag of your own').fill('Soaked');
  await button(phone, 'Add the tag').tap();

  await fromMenu(phone, 'End the battle');
  await button(phone, 'The party wins').tap();
  await expect(verdict(phone)).toHaveText('The party wins');
  await button(phone, 'Next encounter').tap();
  await button(phone, GRID).tap();
  await expect(unit(phone, 'Kaede')).toHaveAccessibleName('Kaede, HP 7/20, C5, Soaked');
});

test('light checks and free rolls go into the journal', async ({ newPhone }) => {
  const phone = await newPhone();
  await startCount(phone);
  await unit(phone, 'Akari').tap();
  for (const name of ['Check', 'Mind 5', 'Roll']) await button(phone, name).tap();
  await expect(statusLine(phone)).toContainText(/Akari checks Mind against 10: \[\d,\d\]/);

  await fromMenu(phone, 'Dice');
  await phone.getByLabel('Any roll').fill('300D6');
  await button(phone, 'Roll').tap();
  await expect(toast(phone)).toContainText('1 to 200 dice');
  await phone.getByLabel('Any roll').fill('２Ｄ１＋３≧５');
  await button(phone, 'Roll').tap();
  await expect(statusLine(phone)).toContainText('2D1+3>=5 → 2[1,1]+3 → 5, success');
});

test('a Japanese browser gets Japanese, journal and all, and can switch', async ({ newPhone }) => {
  const phone = await newPhone({ locale: 'ja-JP' });
  await phone.goto('./');
  for (const name of [/^カウント制戦闘/, /^峠の通行料/, 'パス']) await button(phone, name).tap();
  await expect(phone.getByText('カウント14、ハヤテはパス。')).toBeVisible();
  for (const name of ['メニュー', '設定', 'English']) await button(phone, name).tap();
  await closeSheet(phone);
  await expect(statusLine(phone)).toContainText('Hayate passes at count 14.');
});

test('practice is on the encounter that was chosen', async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.goto('./#/new/count');
  await phone.getByLabel('Practise on').selectOption('The Last Bell');
  await button(phone, /^Practise alone/).click();
  await expect(unit(phone, 'Bell Warden')).toBeVisible();
});

test('a count battle is played by keyboard alone', async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.goto('./');
  await tabAndEnter(button(phone, /^Count battle/));
  await tabAndEnter(button(phone, LINE));
  await enterOn(card(phone, 'Quick Shot'));
  await expect(unit(phone, 'Toll Robber')).toBeFocused();
  await press(phone, 'Escape');
  await expect(card(phone, 'Quick Shot')).toBeFocused();
  await press(phone, 'ArrowRight', 'ArrowRight', 'Enter');
  await expect(unit(phone, 'Toll Robber')).toBeFocused();
  await press(phone, 'ArrowRight', 'Enter');
  await expect(unit(phone, 'Hill Hound A')).toHaveAccessibleName(/HP 15\/16.*Poison/);

  // From here on, Enter takes the first card and its first target, and reveals each privacy screen.
  const next = phone.locator('[data-next], [data-dock] [data-tone=primary]').first();
  while (!(await verdict(phone).isVisible())) await enterOn(next);
  await expect(button(phone, 'Next encounter')).toBeFocused();
});

test('the home screen offers to continue a battle only until it is over', async ({ newPhone }) => {
  const phone = await newPhone();
  const firstHeading = phone.getByRole('heading', { level: 2 }).first();
  await startCount(phone);
  await button(phone, 'Home').tap();
  await expect(firstHeading).toHaveText('Continue');

  await button(phone, LINE).tap();
  await fromMenu(phone, 'End the battle');
  await button(phone, 'The party wins').tap();
  await button(phone, 'Home').first().tap();
  await expect(firstHeading).toHaveText('Last battle');
});

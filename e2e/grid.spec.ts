import { expect } from '@playwright/test';
import {
  approve,
  cell,
  endPhase,
  enlist,
  enlistSure,
  expectPhase,
  openGrid,
  openTable,
  pick,
  use,
} from './support/grid';
import { enterOn, press, tabAndEnter } from './support/keyboard';
import { nameField } from './support/library';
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
  statusLine,
  test,
} from './support/phones';

/** All that a phone has stored, as text. */
const storedOn = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const asText = (_, value) =>
      value instanceof Uint8Array ? new TextDecoder().decode(value) : value;
    let text = '';
    for (const { name } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      for (const store of database.objectStoreNames) {
        text += JSON.stringify(
          await result(database.transaction(store).objectStore(store).getAll()),
          asText,
        );
      }
    }
    return text;
  });

test(
  'a GK and two teams play a small map to its DP result',
  { tag: '@grid' },
  async ({ newPhone }) => {
    const [gk, red, blue] = [await newPhone(), await newPhone(), await newPhone()];
    await openTable(gk, 'Game keeper', 'Small map');
    const link = await invitationOf(gk);
    await join(red, link, 'Red');
    await join(blue, link, 'Blue');
    await enlistSure(red, 'Red');
    await enlistSure(blue, 'Blue');
    await approve(gk, 'Red');
    await approve(gk, 'Blue');

    await cell(red, 'A2').click();
    await cell(red, 'A1').click();
    await button(red, 'Deploy 6').click();
    await expect(dock(blue)).toContainText('Deploy 6');
    await expect(dock(gk)).toContainText('Red has deployed in secret.');
    for (const other of [blue, gk]) await expect(cell(other, 'A1')).toHaveAccessibleName('A1');
    await button(blue, 'Deploy 6').click();
    await expect(cell(blue, 'A1')).toHaveAccessibleName(/Rei/);

    await pick(red, 'Hibana');
    await use(red, 'Bonfire');
    await pick(red, 'Goro', 'C3');
    await use(red, 'Answering Beat');
    await pick(red, 'Oriko');
    await use(red, 'Paper Tiger', 'C2');
    await endPhase(red);

    await pick(blue, 'Raika', 'C3');
    await expect(dock(blue)).toContainText('C3 Bonfire: 2 stamina damage');
    await button(blue, 'Attack Goro 75% · 5 damage · ⚠ counter').click();
    await expect(cell(gk, 'C4')).toHaveAccessibleName(/Raika \(Blue, stamina 2\)/);
    await pick(blue, 'Tsurara', 'A3');
    await use(blue, 'Liquid Nitrogen', 'A1');
    await button(gk, 'Approve').click();
    await expect(cell(red, 'A1')).toHaveAccessibleName(/Rei .*sealed/);
    await endPhase(blue);

    await cell(red, 'C2').click({ delay: 1500 });
    await button(dock(red), /^Bonfire/).click();
    await expect(sheet(red)).toContainText('It lasts until just before Red’s phase of turn 3.');
    await expect(sheet(red)).toContainText('It ends if Hibana dies');
    await closeSheet(red);
    await pick(red, 'Tiger', 'C4');
    await button(red, 'Attack Shian 100% · 11 damage').click();
    await endPhase(red);
    for (const [turn, page] of [
      [2, blue],
      [3, red],
      [3, blue],
      [4, red],
      [4, blue],
    ]) {
      await expectPhase(page, `Turn ${turn}/4`);
      await endPhase(page);
    }

    for (const page of [gk, red, blue])
      await expect(dock(page).getByRole('heading')).toHaveText('Red wins');
    expect(await journalOf(gk)).toEqual(
      expect.arrayContaining([
        'Raika is affected by Hibana’s Bonfire on entry: 2 stamina damage.',
        'Goro counters with Answering Beat, before being attacked.',
        'The field of Hibana’s Bonfire ends: its time is up.',
        'The summons of Tiger ends: its time is up.',
        'Red wins. Decided on DP. DP: Red 1, Blue 0.',
      ]),
    );
    await expectOneFingerprint([gk, red, blue]);
    expect(await storedOn(blue)).toContain('Bonfire');
    expect(await storedOn(red)).toContain('Haunted House');
    for (const other of [blue, gk]) expect(await storedOn(other)).not.toContain('Haunted House');
    await button(red, 'New game').click();
    await expect(button(red, /^Set up a table/)).toBeVisible();
  },
);

test(
  'without a GK, a teammate shares the secrets and the other team agrees to rulings',
  { tag: '@grid' },
  async ({ newPhone }) => {
    const [red, mate, blue] = [await newPhone(), await newPhone(), await newPhone()];
    await openTable(red, 'Small map', 'Raise Phones per team');
    const link = await invitationOf(red);
    await join(blue, link, 'Blue');
    await mate.goto(link);
    await button(mate, 'Sit: Red, player 2').click();
    await button(red, 'Agree').click();
    await button(sheet(mate), 'Done').click();
    await enlist(red, 'Red', 'Festival Committee');
    await enlist(blue, 'Blue', 'Night Science Club');
    await approve(red, 'Blue');
    await approve(blue, 'Red');
    await button(red, 'Deploy 6').click();
    await expect(cell(mate, 'A2')).toHaveAccessibleName(/Rei/);
    await expect(cell(blue, 'A2')).toHaveAccessibleName('A2');
    await button(blue, 'Deploy 6').click();

    await pick(mate, 'Rei', 'A3');
    await use(mate, 'Haunted House');
    await button(blue, 'Send back').click();
    await expect(cell(mate, 'A2')).toHaveAccessibleName(/Rei/);

    await fromMenu(red, 'Walls');
    await button(sheet(red), 'C3').click();
    await expect(blue.getByRole('status')).toContainText('Put a wall at C3.');
    await button(blue, 'Agree').click();
    await expect(cell(mate, 'C3')).toHaveAccessibleName('C3, wall');
  },
);

test(
  'a character made in the editor is kept, and its special effect is ruled on',
  { tag: '@grid' },
  async ({ newPhone }) => {
    const page = await newPhone();
    await openGrid(page);
    await button(page, 'New team').click();
    await nameField(page).fill('Drama Club');
    await button(sheet(page), /^Student 2/).click();
    await nameField(page).fill('Mika');
    await expect(button(sheet(page), 'Raise Attack')).toBeDisabled();
    await button(sheet(page), 'Lower FS').click();
    await expect(sheet(page)).toContainText('1 of 30 points left');
    await button(sheet(page), 'Give it an ability').click();
    await button(sheet(page), 'Field').click();
    await expect(sheet(page)).toContainText(
      'Lays a field for 1 turn on all enemies within 1 cell (cross)',
    );
    await button(sheet(page), 'One').click();
    await expect(page.getByRole('alert')).toContainText('never a single target');
    await button(sheet(page), 'Special').click();
    await button(sheet(page), 'Self').click();
    await sheet(page).getByLabel('What it does').fill('She takes the stage.');
    for (let step = 0; step < 4; step++)
      await button(sheet(page), 'Raise Activation rate %').click();

    await page.reload();
    await openTable(page, 'Every seat', 'Small map');
    await enlist(page, 'Red', 'Drama Club');
    await enlist(page, 'Blue', 'Night Science Club');
    await approve(page, 'Red');
    await approve(page, 'Blue');
    await button(page, 'Quick start').click();
    await pick(page, 'Mika');
    await use(page, 'New ability');
    await expect(dock(page)).toContainText('She takes the stage.');

    await button(dock(page), /^Mika/).click();
    await button(sheet(page), 'Stats and place').click();
    await button(sheet(page), 'C3').click();
    await button(sheet(page), 'Apply').click();
    await button(sheet(page), 'Cast any effect').click();
    await button(sheet(page), 'Aim it').click();
    await cell(page, 'C3').click();
    await button(page, 'Ruled: play on').click();
    await expect(cell(page, 'C3')).toHaveAccessibleName(/Mika .*resting, attached effect/);

    await cell(page, 'D2').dragTo(cell(page, 'C3'), { steps: 4 });
    await button(page, 'Move to C3').click();
    await expect(button(board(page), /^C3, Mika.*Student 4/)).toBeVisible();
  },
);

test(
  'the neutral piece fights on the standard map, with real dice',
  { tag: '@grid' },
  async ({ newPhone }) => {
    const page = await newPhone();
    await openGrid(page);
    await button(page, /^Set up a table/).click();
    await button(sheet(page), 'Every seat').click();
    await page.getByRole('switch', { name: /^With a GK/ }).click();
    await button(sheet(page), 'Open the table').click();
    await enlist(page, 'Red', 'Night Science Club');
    await enlist(page, 'Blue', 'Night Science Club');
    await approve(page, 'Red');
    await approve(page, 'Blue');
    await fromMenu(page, 'Add a piece');
    await button(sheet(page), 'B4').click();
    await button(sheet(page), 'Apply').click();
    await fromMenu(page, 'Settings');
    await page.getByRole('switch', { name: /^Roll real dice/ }).click();
    await closeSheet(page);
    await button(page, 'Quick start').click();

    await endPhase(page);
    await endPhase(page);
    await expectPhase(page, 'Turn 1/8 · Neutral');
    await cell(page, 'B4').click();
    await cell(page, 'D4').click();
    await expect(page.getByRole('alert')).toContainText('Nobody enters a wall');
    await cell(page, 'B2').click();
    await use(page, 'Lights Out');
    await expect(page.getByText('Caretaker, activation: 75 or under')).toBeVisible();
    await statusLine(page).click();
    await closeSheet(page);
    for (const key of ['7', '5', 'OK']) await button(page, key).click();
    await expect(cell(page, 'B4')).toHaveAccessibleName(/Raika \(Red/);
    await expectPhase(page, 'Turn 2/8 · Red');
  },
);

test('a passive summons asks whom it calls and where', { tag: '@grid' }, async ({ newPhone }) => {
  const page = await newPhone();
  await openTable(page, 'Every seat', 'Small map');
  await enlistSure(page, 'Red', { Suzu: { style: 'passive' } });
  await enlist(page, 'Blue', 'Night Science Club');
  await approve(page, 'Red');
  await approve(page, 'Blue');
  await button(page, 'Quick start').click();
  await cell(page, 'E3').click();
  await button(dock(page), /^Anko/).click();
  await expect(cell(page, 'E3')).toHaveAccessibleName(/Anko .*summoned/);
  await expectPhase(page, 'Turn 1/4 · Red');
});

test(
  'picking the next piece makes a safe move, and no other',
  { tag: '@grid' },
  async ({ newPhone }) => {
    const page = await newPhone();
    await openTable(page, 'Every seat', 'Small map');
    await enlistSure(page, 'Red');
    await enlist(page, 'Blue', 'Night Science Club');
    await approve(page, 'Red');
    await approve(page, 'Blue');
    await button(page, 'Quick start').click();
    for (const name of ['A2', 'A3', 'E2']) await cell(page, name).click();
    await expect(cell(page, 'A3')).toHaveAccessibleName(/Rei/);

    // Suzu is picked. A tap on a friend in her reach may have been meant to pick that friend.
    for (const name of ['D2', 'C2']) await cell(page, name).click();
    await expect(cell(page, 'E2')).toHaveAccessibleName(/Suzu/);
    await use(page, 'Bonfire');
    await endPhase(page);

    for (const name of ['C4', 'C3', 'E4']) await cell(page, name).click();
    await expect(page.getByRole('alert')).toContainText('only by its button');
    await expect(cell(page, 'C4')).toHaveAccessibleName(/Shian/);
  },
);

test('practice is on the map that was chosen', { tag: '@grid' }, async ({ newPhone }) => {
  const page = await newPhone();
  await openGrid(page);
  await page.getByLabel('Practise on').selectOption('Standard map');
  await button(page, /^Practise alone/).click();
  await expect(cell(page, 'E7')).toBeVisible();
});

test('a grid battle is played by keyboard alone', { tag: '@grid' }, async ({ newPhone }) => {
  const page = await newPhone();
  const chip = (name) => button(dock(page), new RegExp(`^${name}`));
  await page.goto('./');
  await tabAndEnter(button(page, /^Grid battle/));
  await tabAndEnter(button(page, /^Sample: small/));
  await enterOn(button(page, 'Quick start'));

  await enterOn(chip('Akane'));
  await expect(cell(page, 'C1')).toBeFocused();
  await press(page, 'Escape');
  await enterOn(chip('Akane'));
  await expect(cell(page, 'C1')).toBeFocused();
  await press(page, 'ArrowRight', 'ArrowRight', 'Enter');
  await enterOn(button(page, 'Move to C3'));
  await expect(chip('Hibana')).toBeFocused();
  await press(page, 'ArrowRight', 'ArrowRight');
  await enterOn(chip('Oriko'));
  await expect(cell(page, 'D2')).toBeFocused();
  await press(page, 'Tab', 'Tab');
  await enterOn(chip('Paper Tiger'));
  await enterOn(cell(page, 'C2'));
  await tabAndEnter(button(page, 'End phase'));

  await enterOn(chip('Subaru'));
  await expect(cell(page, 'C5')).toBeFocused();
  await press(page, 'ArrowLeft', 'ArrowLeft', 'Enter');
  await enterOn(chip('Attack Akane'));
  for (const phase of [
    '1/4 · Blue',
    ...[2, 3, 4].flatMap((turn) => [`${turn}/4 · Red`, `${turn}/4 · Blue`]),
  ]) {
    await expectPhase(page, phase);
    await tabAndEnter(button(page, 'End phase'));
  }
  await expect(dock(page).getByRole('heading')).toHaveText('A draw');
  await expect(button(page, 'Rematch')).toBeFocused();
  expect(await journalOf(page)).toEqual(
    expect.arrayContaining(['Oriko uses Paper Tiger.', 'Subaru attacks Akane.']),
  );
});

import { expect } from '@playwright/test';
import { joinAsDisplay, visit } from './support/boards';
import {
  approve,
  cell,
  endPhase,
  enlist,
  enlistSure,
  importTeam,
  openGrid,
  openTable,
  pick,
  startSample,
  use,
} from './support/grid';
import { openShelf } from './support/library';
import {
  button,
  closeSheet,
  dock,
  fromMenu,
  invitationOf,
  journalOf,
  sheet,
} from './support/phones';
import { inspect, test } from './support/screens';

const tag = '@screens';

test('setting a grid battle up meets the standard', { tag }, async ({ newPhone }) => {
  const page = await newPhone();
  await openGrid(page);
  await button(page, /^Festival Committee/).waitFor();
  await inspect(page, 'grid new');
  await button(page, /^Set up a table/).click();
  await button(sheet(page), 'Every seat').click();
  await page.getByRole('switch', { name: 'Edit the map' }).click();
  await inspect(page, 'grid table');
  await button(sheet(page), 'Open the table').click();
  await button(page, 'Choose Red’s team').waitFor();
  await inspect(page, 'grid enlisting');
  await enlist(page, 'Red', 'Festival Committee');
  await enlist(page, 'Blue', 'Night Science Club');
  await button(page, 'Review Red’s rates').click();
  await inspect(page, 'grid review');
  await closeSheet(page);
  await approve(page, 'Red');
  await approve(page, 'Blue');
  await inspect(page, 'grid quick start');
  await button(page, 'Deploy').click();
  await cell(page, 'A2').click();
  await inspect(page, 'grid deploying');
  await button(page, 'Deploy 8').click();
  await inspect(page, 'grid privacy');
});

test('a grid battle meets it, to its result and on a display', { tag }, async ({ newPhone }) => {
  const [page, display] = [await newPhone(), await newPhone()];
  await openTable(page, 'Every seat', 'Small map');
  const special = { type: 'special', effects: [], targets: 'self', text: 'The lights go out.' };
  await enlistSure(page, 'Red');
  await enlistSure(page, 'Blue', { Tetsu: special });
  await approve(page, 'Red');
  await approve(page, 'Blue');
  await button(page, 'Quick start').click();
  await pick(page, 'Hibana');
  await use(page, 'Bonfire');
  await pick(page, 'Goro', 'C3');
  await use(page, 'Answering Beat');
  await inspect(page, 'grid phase');
  await pick(page, 'Suzu');
  await button(dock(page), /^Paging Call/).click();
  await inspect(page, 'grid aiming');
  await button(page, 'Back').click();
  await button(page, 'Cancel').click();
  await endPhase(page);
  await pick(page, 'Raika', 'C3');
  await inspect(page, 'grid order');
  await button(page, 'Move to C3').click();
  await pick(page, 'Tsurara', 'A3');
  await use(page, 'Secret ability', 'A2');
  await inspect(page, 'grid vetting');
  await button(page, 'Approve').click();
  await pick(page, 'Tetsu');
  await use(page, 'Electromagnet');
  await inspect(page, 'grid ruling');
  await button(page, 'Ruled: play on').click();

  await joinAsDisplay(display, await invitationOf(page));
  await inspect(display, 'grid display');
  await display.close();

  await cell(page, 'C2').click();
  await button(dock(page), /^Bonfire/).click();
  await inspect(page, 'grid field');
  await closeSheet(page);
  await fromMenu(page, 'Red surrenders');
  await button(sheet(page), 'Red surrenders').click();
  await expect(dock(page).getByRole('heading', { level: 2 })).toBeVisible();
  await inspect(page, 'grid result');
});

test('the sheets and rulings of a grid battle meet it', { tag }, async ({ newPhone }) => {
  const page = await newPhone();
  await startSample(page);
  await button(page, 'Teams').click();
  await inspect(page, 'grid teams');
  await button(sheet(page), /^Hibana/).click();
  await inspect(page, 'grid piece');
  await visit(page, 'Stats and place', 'grid correction');
  await visit(page, 'Set the rate', 'grid rate');
  await closeSheet(page);
  await closeSheet(page);
  await button(page, 'Menu').click();
  await inspect(page, 'grid menu');
  await visit(page, 'Walls', 'grid walls');
  await visit(page, 'Add a piece', 'grid adding');
  await visit(page, 'House rules', 'grid house rules');
  await visit(page, 'DP', 'grid score');
  await visit(page, 'How to play', 'grid rules');
});

test('the grid battle’s editors meet it', { tag }, async ({ newPhone }) => {
  const page = await newPhone();
  await openShelf(page, 'Grid battle', 'Teams');
  await button(page, /^Festival Committee/).click();
  await inspect(page, 'grid team editor');
  await visit(page, 'Copy from a team', 'grid character picker');
  await button(sheet(page), /^Goro/).click();
  await inspect(page, 'grid character editor');
  await button(sheet(page), 'Edit the ability').click();
  await inspect(page, 'grid ability editor');
  await visit(page, 'Add an effect', 'grid effect picker');
  await openShelf(page, 'Grid battle', 'Maps');
  await button(page, /^Standard map/).click();
  await inspect(page, 'grid map editor');
});

test('markup and very long names stay text, and break no screen', { tag }, async ({ newPhone }) => {
  const page = await newPhone();
  const [markup, long] = ['<img src=x onerror="throw 1">', 'W'.repeat(200)];
  const field = { name: long, type: 'field', targets: 'all', turns: 2, range: { shape: 'cross' } };
  const members = [long, markup, '__proto__', '👨‍👩‍👧🐉', 'あ'.repeat(200), 'constructor'].map(
    (name) => ({
      name,
      emblem: '__proto__',
      stats: { attack: 20, defence: 0, stamina: 9, spirit: 1, fs: 0 },
      ability: { ...field, rate: 100, effects: [{ kind: 'damage', amount: 1 }] },
    }),
  );
  await openTable(page, 'Every seat', 'Small map');
  await importTeam(page, 'Red', { name: markup, members });
  await importTeam(page, 'Blue', { name: long, members });
  await approve(page, 'Red');
  await approve(page, 'Blue');
  await button(page, 'Quick start').click();
  await pick(page, long);
  await use(page, long);
  await inspect(page, 'grid names phase');
  await endPhase(page);
  await pick(page, markup, 'C2');
  await inspect(page, 'grid names order');
  await button(dock(page), /^Attack <img/).click({ delay: 1500 });
  await inspect(page, 'grid names piece');
  await closeSheet(page);
  await button(dock(page), /^Attack <img/).click();
  expect(await journalOf(page)).toContain(`${markup} attacks ${markup}.`);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});

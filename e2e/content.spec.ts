import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { card, fight, startCount, unit, verdict } from './support/count';
import { expect } from '@playwright/test';
import {
  download,
  done,
  importFile,
  importText,
  make,
  nameField,
  openShelf,
  pickFrom,
  setNumber,
} from './support/library';
import {
  board,
  button,
  closeSheet,
  expectOneFingerprint,
  fingerprintOf,
  fromMenu,
  invitationOf,
  join,
  journalOf,
  sheet,
  test,
} from './support/phones';

const tag = { tag: '@content' };
const tile = (scope, name) =>
  scope
    .getByRole('listitem')
    .getByRole('button')
    .filter({ hasText: new RegExp(name) });

test(
  'a card, a character and an encounter are made on one phone, fought on two, and opened on a third',
  tag,
  async ({ newPhone }) => {
    const gm = await newPhone();
    await openShelf(gm, 'Count battle', 'Cards');
    await make(gm, 'New card', 'Moon Lance');
    await setNumber(gm, 'Cost', '4');
    const damage = sheet(gm).getByRole('group', { name: 'Damage' });
    for (const key of ['None', '1', 'D', '2', '+', '9', 'OK']) await button(damage, key).click();
    await expect(sheet(gm)).toContainText('Deals 1D2+9.');
    await done(gm);

    await button(gm, 'Characters').click();
    await make(gm, 'New character', 'Mio');
    await setNumber(gm, 'Maximum HP', '42');
    await button(sheet(gm), 'Remove Strike').click();
    await pickFrom(gm, 'Add a card', 'Moon Lance');
    await button(sheet(gm), 'Add a tactic').click();
    await gm.reload();
    await expect(nameField(gm)).toHaveValue('Mio');
    await expect(sheet(gm).getByRole('list', { name: 'Cards' })).toContainText('Moon Lance');
    await done(gm);

    await button(gm, 'Encounters').click();
    await make(gm, 'New encounter', 'Night Ford');
    await expect(sheet(gm)).toContainText('It needs an enemy.');
    await pickFrom(gm, 'Add a character', 'Mio');
    await pickFrom(gm, 'Add a character', 'Hill Hound');
    await button(sheet(gm), 'Grid').click();
    await button(sheet(gm), /^Mio/).click();
    await button(sheet(gm), 'C4').click();
    await done(gm);
    await done(gm);

    await button(gm, 'Home').click();
    await button(gm, /^Count battle/).click();
    await button(gm, /^Night Ford/).click();
    const player = await newPhone();
    await join(player, await invitationOf(gm), 'Mio');
    await expect(unit(player, 'Mio')).toHaveAccessibleName(/HP 42\/42, C4/);
    await expect(card(player, 'Moon Lance')).toBeVisible();

    const table = gm.url();
    await openShelf(gm, 'Count battle', 'Encounters');
    await tile(gm, 'Night Ford').click();
    await button(sheet(gm), 'Remove Mio').click();
    await done(gm);
    await gm.goto(table);
    await expect(unit(gm, 'Mio')).toBeVisible();

    await fight([gm, player]);
    await expect(verdict(player)).toHaveText('The party wins');
    await expectOneFingerprint([gm, player]);
    const fingerprint = await fingerprintOf(player);
    const file = await download(player, () => fromMenu(player, 'Save a file'));

    const third = await newPhone();
    await third.goto('./');
    await third.locator('input[type=file]').first().setInputFiles(file);
    await expect(board(third)).toBeVisible();
    expect(await fingerprintOf(third)).toBe(fingerprint);
    expect((await journalOf(third)).join('\n')).toMatch(/Mio plays Moon Lance/);
  },
);

test(
  'a player brings a character with the GM’s consent, keeps an enemy without its hidden cards, and goes on wounded',
  tag,
  async ({ newPhone }) => {
    const [gm, player] = [await newPhone(), await newPhone()];
    await startCount(gm);
    await join(player, await invitationOf(gm), 'Kaede');
    await fromMenu(player, 'Bring my character');
    await importText(
      player,
      '{"kind":"character","data":{"name":"Ren","initiative":9,"status":[{"label":"HP","value":11,"max":25}]}}',
    );
    await button(player, 'Add to the library').click();
    await tile(player, 'Ren').click();
    await expect(gm.getByText(/Bring Ren in for Kaede: HP 25/).first()).toBeVisible();
    await expect(unit(player, 'Kaede')).toBeVisible();
    await button(gm, 'Agree').click();
    await expect(unit(player, 'Ren')).toHaveAccessibleName(/HP 11\/25/);
    await expect(card(player, 'Strike')).toBeVisible();

    await unit(player, 'Toll Robber').click();
    await button(player, 'Keep in my library').click();
    await expect(player.getByRole('alert')).toHaveText('Toll Robber is in your library.');
    await closeSheet(player);

    await fromMenu(gm, 'End the battle');
    await button(gm, 'The party wins').click();
    await button(gm, 'Next encounter').click();
    await button(gm, /^The Last Bell/).click();
    await expect(unit(player, 'Bell Warden')).toBeVisible();
    await expect(unit(player, 'Ren')).toHaveAccessibleName(/HP 11\/25/);
    await expectOneFingerprint([gm, player]);

    await openShelf(player, 'Count battle', 'Characters');
    await expect(tile(player, 'Toll Robber').first()).toContainText('It has no cards');
  },
);

test(
  'an import asks where it cannot tell, a bad one changes nothing, and a backup restores all of it',
  tag,
  async ({ newPhone }) => {
    const phone = await newPhone({ permissions: ['clipboard-read', 'clipboard-write'] });
    await openShelf(phone, 'Count battle', 'Characters');
    const gauge = (name, now, most) =>
      `<data type="numberResource" currentValue="${now}" name="${name}">${most}</data>`;
    const xml = `<character><data name="name">Hydra</data>${gauge('Head:HP', 8, 9)}${gauge('Tail:HP', 30, 31)}</character>`;
    await importFile(phone, {
      name: 'hydra.zip',
      mimeType: 'application/zip',
      buffer: Buffer.from(zipSync({ 'data.xml': strToU8(xml) })),
    });
    await expect(button(phone, 'Answer the questions first')).toBeDisabled();
    await button(phone, 'Tail:HP 30/31').click();
    await button(phone, 'Raise Base action value').click();
    await button(phone, 'Add to the library').click();
    await expect(tile(phone, 'Hydra')).toContainText('HP 30/31, action value 11');

    await tile(phone, 'Hydra').click();
    await button(phone, 'Copy for Ccfolia').click();
    const copied = JSON.parse(await phone.evaluate(() => navigator.clipboard.readText()));
    expect(copied.data).toMatchObject({
      name: 'Hydra',
      initiative: 11,
      status: [{ value: 30, max: 31 }],
    });
    await done(phone);

    await importText(phone, '名前\tHP\t行動値\nミオ\t12\t9\nレン\tたくさん\t9');
    await expect(sheet(phone).getByRole('alert')).toContainText('Row 3: HP: "たくさん"');
    await closeSheet(phone);
    await expect(tile(phone, 'ミオ')).toHaveCount(0);

    await importText(phone, '|[[ミオ]]|女|10|5|7|3|5|月の槍|80|100|前方を貫く|');
    await button(phone, 'Add to the library').click();
    await expect(tile(phone, 'led by ミオ')).toBeVisible();
    const backup = await download(phone, () => button(phone, 'Export all').click());

    const other = await newPhone();
    await openShelf(other, 'Count battle', 'Characters');
    for (const outcome of ['Added: 2.', 'Added: 0. Already here: 2.']) {
      await importFile(other, backup);
      await button(other, 'Add to the library').click();
      await expect(other.getByRole('alert')).toHaveText(outcome);
    }
    const again = await download(other, () => button(other, 'Export all').click());
    expect(readFileSync(again, 'utf8')).toBe(readFileSync(backup, 'utf8'));
  },
);

test(
  'decks and maps are edited from copies of the samples, and say what they lack',
  tag,
  async ({ newPhone }) => {
    const phone = await newPhone();
    const tap = async (...names) => {
      for (const name of names) await button(sheet(phone), name).click();
    };
    await openShelf(phone, 'Danmaku duel', 'Decks');
    await tile(phone, 'Tobi').click();
    await tap(
      /^4 × Gust/,
      'Lower Copies',
      'Add an effect',
      /^Damage Your/,
      'Recover',
      'OK',
      'Done',
    );
    await expect(button(phone, /^3 × Gust/)).toContainText('Recover 1 life.');
    await expect(sheet(phone)).toContainText('The deck has 19 cards');
    await tap('Undo these changes');
    await expect(sheet(phone)).toContainText('20 of 20 cards');

    await openShelf(phone, 'Weiss Schwarz', 'Decks');
    await tile(phone, 'Lantern Harbour').click();
    await tap('Add a card');
    await phone.getByLabel('Card name or code').fill('my/w01-001');
    await tap('Make the card MY/W01-001', /^1 × MY/, 'Edit this card');
    await nameField(phone).fill('Kite');
    await tap('Event', 'Done', 'OK');
    await phone.reload();
    await expect(button(phone, /^1 × Kite/)).toBeVisible();
    await expect(sheet(phone)).toContainText('The deck has 51 cards');
    await tap('Delete', 'Delete');
    await expect(tile(phone, 'Lantern Harbour')).toHaveCount(1);

    await openShelf(phone, 'Grid battle', 'Maps');
    await make(phone, 'New map', 'Rooftop');
    await tap('B4', 'Done');
    await button(phone, 'Home').click();
    await button(phone, /^Grid battle/).click();
    await button(phone, /^Set up a table/).click();
    await tap('Rooftop', 'Open the table');
    await expect(button(board(phone), /^B4/)).toHaveAccessibleName('B4, wall');
  },
);

const NAMES = ['<img src=x onerror="throw 1">', '__proto__', '👨‍👩‍👧🐉', 'W'.repeat(200)];

const STATS = { attack: 1, defence: 1, stamina: 1, spirit: 1, fs: 1 };

async function expectIntact(page) {
  expect(await page.locator('img[src=x]').count()).toBe(0);
  const overflows = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('dialog[open] > div')].some(
      (box) => box.scrollWidth > box.clientWidth,
    ),
  );
  expect(overflows).toBe(false);
}

test(
  'markup, __proto__, emoji and 200 characters stay text, and break no screen',
  tag,
  async ({ newPhone }) => {
    const phone = await newPhone();
    const cardOf = (name) => ({
      name,
      cost: 3,
      target: 'enemy',
      range: 3,
      damage: '1',
      status: { name },
    });
    const characterOf = (name, index) => ({
      ...{ name, side: index % 2 ? 'party' : 'enemy', hp: 9, maxHp: 9, actionValue: 5 + index },
      ...{ cards: NAMES.map(cardOf), tactics: [{ slot: index }] },
    });
    const characters = NAMES.map((name, index) => ({ ...characterOf(name, index), place: index }));
    const items = NAMES.flatMap((name, index) => [
      {
        kind: 'count-encounter',
        value: { name, blurb: name, space: { kind: 'line' }, characters },
      },
      { kind: 'count-character', value: characterOf(name, index) },
      { kind: 'count-card', value: cardOf(name) },
      { kind: 'count-status', value: { name } },
      {
        kind: 'grid-team',
        value: { name, members: NAMES.map((member) => ({ name: member, stats: STATS })) },
      },
      {
        kind: 'danmaku-deck',
        value: { name, title: name, cards: [{ name, copies: 20, power: 1, colour: 'red' }] },
      },
      { kind: 'weiss-deck', value: { name, rows: [{ code: name, count: 50 }] } },
    ]);
    await openShelf(phone, 'Count battle', 'Encounters');
    await importText(phone, JSON.stringify({ format: 'entaku-pack', version: 1, items }));
    await expect(button(phone, 'Add to the library')).toBeVisible();
    await expectIntact(phone);
    await button(phone, 'Add to the library').click();

    const others = ['Grid battle', 'Danmaku duel', 'Weiss Schwarz'];
    for (const shelf of ['Statuses', 'Cards', 'Characters', 'Encounters', ...others]) {
      await button(phone, shelf).click();
      await expect(button(phone, shelf)).toHaveAttribute('aria-pressed', 'true');
      for (const [index, name] of NAMES.toReversed().entries()) {
        await phone.getByRole('listitem').nth(index).getByRole('button').click();
        await expect(nameField(phone)).toHaveValue(name);
        await expectIntact(phone);
        await done(phone);
      }
    }

    await button(phone, 'Home').click();
    await button(phone, /^Count battle/).click();
    await phone.getByRole('listitem').first().getByRole('button').first().click();
    await fight([phone], 4);
    await expectIntact(phone);
    const journal = (await journalOf(phone)).join('\n');
    for (const name of NAMES) expect(journal).toContain(name);
    await fromMenu(phone, 'Bring my character');
    await expectIntact(phone);
  },
);

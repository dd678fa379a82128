import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import * as Y from 'yjs';
import { parseBattleFile } from '../../src/sync/battle-file';
import { startCount } from './count';
import {
  button,
  closeSheet,
  expectOneFingerprint,
  fromMenu,
  invitationOf,
  join,
  sheet,
} from './phones';

const HEROES = ['Kaede', 'Hayate', 'Suzu', 'Akari'];

/** The bar's count of phones in reach, with how far this phone's actions have got. */
export const bar = (page) => button(page, /^Phones: /);

export const expectBars = (pages, text, options) =>
  Promise.all(pages.map((page) => expect(bar(page)).toContainText(text, options)));

/** The first phone is the GM. The next four take a hero each, and any others watch. */
export async function seatTable(pages) {
  const [gm, ...players] = pages;
  await startCount(gm);
  const link = await invitationOf(gm);
  for (const [index, page] of players.entries()) {
    await join(page, link, ...HEROES.slice(index, index + 1));
  }
  await expectBars(pages, `${pages.length}/${pages.length}In step`);
  return link;
}

/** An action that is never void, and that its notation marks in every journal. */
export async function roll(page, notation) {
  await fromMenu(page, 'Dice');
  await page.getByLabel('Any roll').fill(notation);
  await button(sheet(page), 'Roll').click();
}

/** The battle as this phone saves it to a file. */
export async function savedBattle(page) {
  const download = page.waitForEvent('download');
  await fromMenu(page, 'Save a file');
  const file = await (await download).path();
  await closeSheet(page);
  return parseBattleFile(readFileSync(file, 'utf8'));
}

export async function savedDoc(page) {
  const doc = new Y.Doc();
  Y.applyUpdate(doc, (await savedBattle(page)).update);
  return doc;
}

/** The ids of all the entries that any of these phones holds. */
export async function entriesOn(pages) {
  const docs = await Promise.all(pages.map(savedDoc));
  const structs = docs.flatMap((doc) => [...doc.store.clients.values()].flat());
  return new Set(structs.map(({ id }) => `${id.client}.${id.clock}`));
}

/** How every fault must end: one fingerprint, and each of these entries on each phone. */
export async function expectNothingLost(pages, entries) {
  await expectOneFingerprint(pages);
  for (const page of pages) {
    await expect(async () => {
      const held = await entriesOn([page]);
      expect([...entries].filter((id) => !held.has(id))).toEqual([]);
    }).toPass({ timeout: 30_000 });
  }
}

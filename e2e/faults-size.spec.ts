import { expect } from '@playwright/test';
import * as Y from 'yjs';
import { BattleDoc } from '../src/sync/battle-doc';
import { makeBattleFile } from '../src/sync/battle-file';
import { fight, startCount } from './support/count';
import { needsPrivateNetwork, test } from './support/network';
import {
  bar,
  entriesOn,
  expectBars,
  expectNothingLost,
  roll,
  savedBattle,
  seatTable,
} from './support/network-table';
import { board, button, closeSheet, invitationOf, sheet } from './support/phones';

/** The same battle after so many rolls that its document takes a megabyte. */
function lengthened(saved) {
  const doc = new Y.Doc();
  Y.applyUpdate(doc, saved.update);
  const battle = new BattleDoc(doc, [...doc.share.keys()][0]);
  let update = saved.update;
  while (update.length < 1_000_000) {
    for (let count = 0; count < 2000; count++) {
      battle.append({ type: 'roll', typed: '10D6', faces: Array(10).fill(3) }, 0);
    }
    update = Y.encodeStateAsUpdate(doc);
  }
  return makeBattleFile({ ...saved, update });
}

test('eight phones link each to each, and play', { tag: '@faults' }, async ({ newPhone }) => {
  const pages = await Promise.all(Array.from({ length: 8 }, () => newPhone()));
  await seatTable(pages);
  for (const page of pages) {
    await bar(page).click();
    await expect(sheet(page).getByText('Connected', { exact: true })).toHaveCount(7);
    await closeSheet(page);
  }
  await Promise.all(pages.map((page) => roll(page, '2D6')));
  await fight(pages, 8);
  await expectNothingLost(pages, await entriesOn(pages));
});

test(
  'a late joiner on a slow network receives a megabyte, and sees its progress',
  { tag: '@faults' },
  async ({ newHandsets }) => {
    needsPrivateNetwork();
    const [{ page: gm }, joiner] = await newHandsets(2);
    await startCount(gm);
    const buffer = Buffer.from(lengthened(await savedBattle(gm)));
    await button(gm, 'Home').click();
    await gm.locator('input[type=file]').setInputFiles({ name: 'long.json', mimeType: '', buffer });
    await expect(board(gm)).toBeVisible();
    const saved = await entriesOn([gm]);
    expect(saved.size).toBeGreaterThan(10_000);

    joiner.drop('meta l4proto udp limit rate over 300 kbytes/second');
    await joiner.page.goto(await invitationOf(gm));
    await joiner.page.waitForFunction(() => {
      const { position } = document.querySelector('progress') ?? {};
      return position > 0.1 && position < 1;
    });
    await button(joiner.page, 'Sit: Kaede').click();
    await button(sheet(joiner.page), 'Done').click();
    const pages = [gm, joiner.page];
    await expectBars(pages, '2/2In step');
    await fight(pages, 3);
    await expectNothingLost(pages, saved);
  },
);

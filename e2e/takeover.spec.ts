import { expect } from '@playwright/test';
import * as Y from 'yjs';
import { phonesInBattle } from '../src/games/danmaku/testing/duels';
import { makeBattleFile } from '../src/sync/battle-file';
import { createCheckpoint } from '../src/engine/timeline/checkpoint';
import * as danmaku from './support/danmaku';
import { openText } from './support/files';
import * as grid from './support/grid';
import { button, dock, fromMenu, invitationOf, join, journalOf, sheet } from './support/phones';
import { expectOneFingerprint, fingerprintOf, statusLine } from './support/phones';
import { inspect, test } from './support/screens';
import * as weiss from './support/weiss';

const tag = ['@faults', '@screens'];

/** A spare phone takes the seat of one that is gone, and the opponent agrees. */
async function takeOver(spare, seat, opponent) {
  await fromMenu(spare, 'Seats');
  await button(spare, `Take over: ${seat}`).click();
  await button(sheet(spare), 'Take over').click();
  await button(opponent, 'Agree').click();
  await button(sheet(spare), 'Done').click();
  expect((await journalOf(opponent)).join('\n')).toMatch(/takes over.*unchecked/);
}

async function chooseDeck(page) {
  await button(page, 'Choose a deck').click();
  await button(sheet(page), /^Hilltop Observatory/).click();
}

test(
  'a Weiss Schwarz seat is taken over, and its deck loaded again',
  { tag },
  async ({ newPhone }) => {
    const [white, black, spare] = await Promise.all([newPhone(), newPhone(), newPhone()]);
    await weiss.startWeiss(white, /^Two phones/);
    const link = await invitationOf(white);
    await join(black, link, 'Black');
    await chooseDeck(black);
    await expect(weiss.cardsIn(dock(black))).toHaveCount(5);
    await join(spare, link);
    await black.close();

    await takeOver(spare, 'Black', white);
    await inspect(spare, 'weiss-taken-over');
    await chooseDeck(spare);
    await button(white, 'Agree').waitFor();
    await inspect(white, 'weiss-redeal-request');
    await button(white, 'Agree').click();
    await expect(weiss.cardsIn(dock(spare))).toHaveCount(5);
    await weiss.playOn([white, spare], (label, mover) => mover === spare && /^Play it/.test(label));
    await expectOneFingerprint([white, spare]);
  },
);

test('a duellist’s seat is taken over, and dealt anew', { tag }, async ({ newPhone }) => {
  const [sun, moon, spare] = await Promise.all([newPhone(), newPhone(), newPhone()]);
  await danmaku.startDanmaku(sun, 'Two phones');
  const link = await invitationOf(sun);
  await join(moon, link, 'Moon');
  await danmaku.pickCharacter(sun, 'Hinoko');
  await danmaku.pickCharacter(moon, 'Tobi');
  await expect(danmaku.handOf(moon, 'moon').first()).toBeVisible();
  await join(spare, link);
  await moon.close();

  await takeOver(spare, 'Moon', sun);
  await inspect(spare, 'danmaku-taken-over');
  await button(spare, 'Deal anew').click();
  await button(sun, 'Agree').click();
  await danmaku.reachBattle([
    [sun, 'sun'],
    [spare, 'moon'],
  ]);
  await expect(danmaku.handOf(spare, 'moon').first()).toBeVisible();
  await expect(danmaku.handOf(sun, 'moon')).toHaveCount(0);
  await expectOneFingerprint([sun, spare]);
});

test(
  'with no witness, a phone goes on in a copy, and the shared battle is untouched',
  { tag },
  async ({ newPhone }) => {
    const [white, black] = await Promise.all([newPhone(), newPhone()]);
    await weiss.startWeiss(white, /^Two phones/);
    await join(black, await invitationOf(white), 'Black');
    await chooseDeck(black);
    const hand = weiss.cardsIn(dock(white));
    await expect(hand).toHaveCount(5);
    const [address, expectedHand] = [white.url(), await hand.allTextContents()];
    const expectedFingerprint = await fingerprintOf(white);
    await black.close();

    await fromMenu(white, 'Seats');
    await button(white, 'Take over: Black').click();
    await inspect(white, 'fork-question');
    await button(sheet(white), 'Go on in a copy').dblclick();
    await expect(white).not.toHaveURL(address);
    await chooseDeck(white);
    await white.reload();
    expect((await journalOf(white)).join('\n')).toMatch(/goes first.*goes on alone/s);
    await weiss.playOn([white], (label) => label.startsWith('Play it'));

    await white.goto(address);
    await expect(hand).toHaveText(expectedHand);
    expect(await fingerprintOf(white)).toBe(expectedFingerprint);
    await white.goto('./');
    await expect(button(white, /^Delete/)).toHaveCount(2);
  },
);

test(
  'a grid deployment that was lost with its phone is laid out again',
  { tag },
  async ({ newPhone }) => {
    const [red, blue, spare] = await Promise.all([newPhone(), newPhone(), newPhone()]);
    await grid.openTable(red);
    const link = await invitationOf(red);
    await join(blue, link, 'Blue');
    await join(spare, link);
    await grid.enlist(red, 'Red', 'Festival');
    await grid.enlist(blue, 'Blue', 'Night');
    await grid.approve(red, 'Blue');
    await grid.approve(blue, 'Red');
    await button(red, /^Deploy \d/).click();
    await expect(statusLine(blue)).toContainText(/Red.*deploy/);
    await red.close();
    await button(blue, /^Deploy \d/).click();

    await takeOver(spare, 'Red', blue);
    await button(spare, /^Deploy \d/).click();
    await expect(blue.getByRole('status').getByText('Deploy again')).toBeVisible();
    await inspect(blue, 'grid-redeploy-request');
    await button(blue, 'Agree').click();
    await grid.expectPhase(spare, 'Turn 1');
    await expectOneFingerprint([blue, spare]);
  },
);

test('a duel saved after 20 minutes counts down on a new phone', async ({ newPhone }) => {
  const { sun } = phonesInBattle({ startTime: 20 * 60_000 });
  const update = Y.encodeStateAsUpdate(sun.doc);
  const page = await newPhone();
  await openText(
    page,
    makeBattleFile({ id: 'a-long-duel-file', update, checkpoint: createCheckpoint(sun) }),
  );
  await button(page, 'Just watch').click();
  await expect(danmaku.area(page, 1)).toBeVisible();
  await expect(page.getByRole('timer')).toBeHidden();
});

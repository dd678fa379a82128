import { expect } from '@playwright/test';
import * as count from './support/count';
import * as danmaku from './support/danmaku';
import * as grid from './support/grid';
import { make, openShelf } from './support/library';
import { button, closeSheet, dock, fingerprintOf, journalOf, sheet } from './support/phones';
import { statusLine, test } from './support/phones';
import * as weiss from './support/weiss';

const tag = '@practice';

async function practise(page, game, level) {
  await page.goto('./');
  await button(page, game).click();
  if (level) await button(page, level).click();
  await button(page, /^Practise alone/).click();
}

const myMove = (page) => expect(statusLine(page)).toContainText('Your move');
const getPrivacyScreen = (page) => page.getByText(/^Pass the phone/);

test(
  'the computer runs a count battle’s enemies, offline and across a reload',
  { tag },
  async ({ newPhone }) => {
    const page = await newPhone({ serviceWorkers: 'allow' });
    await practise(page, /^Count battle/, 'Hard');
    await myMove(page);
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.context().setOffline(true);
    await count.fight([page], 3);
    await page.reload();
    await button(page, 'Menu').click();
    await expect(button(sheet(page), 'Hard')).toHaveAttribute('aria-pressed', 'true');
    await closeSheet(page);
    await count.fight([page]);
    await expect(count.verdict(page)).toBeVisible();
    await expect(getPrivacyScreen(page)).toHaveCount(0);
    await button(page, 'New game').click();
    await expect(button(page, /^Practise alone/)).toBeVisible();
  },
);

test(
  'an undo takes back the player’s move with the computer’s answers',
  { tag },
  async ({ newPhone }) => {
    const page = await newPhone();
    await practise(page, /^Grid battle/, 'Hard');
    await button(dock(page), /^Deploy/).click();
    await grid.expectPhase(page, /Turn 1/);
    await myMove(page);
    const before = await fingerprintOf(page);
    await grid.endPhase(page);
    await grid.expectPhase(page, /Turn 2/);
    await button(page, 'Undo').click();
    await grid.expectPhase(page, /Turn 1/);
    expect(await fingerprintOf(page)).toBe(before);
    await grid.endPhase(page);
    await grid.expectPhase(page, /Turn 2/);
  },
);

test(
  'the computer’s Weiss Schwarz hand stays face down, with no privacy screen',
  { tag },
  async ({ newPhone }) => {
    const page = await newPhone();
    await practise(page, /^Weiss Schwarz Sealed/, 'Hard');
    await expect(weiss.cardsIn(dock(page))).toHaveCount(5);
    await button(page, 'Black hand: 5').click();
    await expect(button(sheet(page), 'A face-down card')).toHaveCount(5);
    await closeSheet(page);

    const heading = page.getByRole('heading', { level: 1 });
    const isTurn = async (turn) =>
      Number(/Turn (\d+)/.exec(await heading.textContent())?.[1]) >= turn;
    await weiss.playOn([page], () => isTurn(2));
    await page.reload();
    await weiss.playOn([page], async (label) => {
      expect(label).not.toMatch(/^Show the cards/);
      return isTurn(4);
    });
    expect((await journalOf(page)).join('\n')).toMatch(/attack by Black/);
  },
);

test(
  'the computer races for the areas of a duel, and shows no hand',
  { tag },
  async ({ newPhone }) => {
    const page = await newPhone();
    await practise(page, /^Danmaku duel Two/, 'Hard');
    await danmaku.pickCharacter(page, 'Shizuku');
    await danmaku.reachBattle([[page, 'sun']]);
    await expect(statusLine(page)).toContainText('No turns');
    await expect(button(page, /^area \d: (Hinoko|Tobi|Tsuzuri)/).first()).toBeVisible();
    await expect(danmaku.handOf(page, 'moon')).toHaveCount(0);
    const heading = page.getByRole('heading', { level: 1 });
    await danmaku.playOn(page, 'sun', async () => !/Round 1/.test(await heading.textContent()));
    await expect(heading).toContainText(/Round 2|wins/);
  },
);

test(
  'the encounter editor gives a win rate and charts, or says what is missing',
  { tag },
  async ({ newPhone }) => {
    const page = await newPhone();
    await openShelf(page, 'Count battle', 'Encounters');
    await button(page, count.LINE).first().click();
    await button(sheet(page), 'Test the balance').click();
    await expect(sheet(page)).toContainText('1000 of 1000 battles', { timeout: 120_000 });
    await expect(sheet(page)).toContainText(/95% interval: \d+% to \d+%/);
    await expect(sheet(page)).toContainText(/Rounds: [34]\.\d on average/);
    await expect(sheet(page).getByRole('figure')).toHaveCount(3);
    await closeSheet(page);
    await closeSheet(page);

    await make(page, 'New encounter', 'Nobody');
    await button(sheet(page), 'Test the balance').click();
    await expect(sheet(page).getByRole('alert')).toContainText('It needs');
  },
);

test(
  'a team’s test can be stopped, keeps its figures, and starts anew on another map',
  { tag },
  async ({ newPhone }) => {
    const page = await newPhone();
    await openShelf(page, 'Grid battle', 'Teams');
    await button(page, /^Night Science Club/)
      .first()
      .click();
    await button(sheet(page), 'Test the balance').click();
    await expect(sheet(page)).toContainText('This team wins');
    await button(sheet(page), 'Stop').click();
    await expect(button(sheet(page), 'Start again')).toBeVisible();
    await expect(sheet(page)).toContainText('This team wins');
    await expect.poll(() => page.workers()).toEqual([]);
    await button(sheet(page), 'Standard map').click();
    await expect(button(sheet(page), 'Stop')).toBeVisible();
    await closeSheet(page);
    await expect.poll(() => page.workers()).toEqual([]);
  },
);

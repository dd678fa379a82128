import { expect } from '@playwright/test';
import { expected, readGoldenText, restoreDatabases } from '../../src/storage/testing/golden';
import * as danmaku from './danmaku';
import * as grid from './grid';
import { board, button, dock, fingerprintOf } from './phones';
import * as weiss from './weiss';

/** Gives a new browser context the storage of the released app, and opens the home screen. */
export async function restoreGoldenStorage(page) {
  // A document of the same origin in which the app does not run.
  await page.goto('icon.svg');
  const items = await page.evaluate(restoreDatabases, readGoldenText('storage.entaku.json'));
  await page.evaluate((entries) => void Object.assign(localStorage, entries), items);
  await page.goto('./');
}

const getCardName = (label) => label.split(/[,.]|\d+%/)[0].trim();

export async function expectHand(page, cards, expectedLabels) {
  await expect(async () => {
    const showButton = button(page, 'Show the cards');
    if (await showButton.isVisible()) await showButton.click();
    const labels = await cards.evaluateAll((elements) =>
      elements.map(
        (element) =>
          element.ariaLabel ?? (element.querySelector(':scope > .spoken') ?? element).textContent,
      ),
    );
    expect(labels.map(getCardName)).toEqual(expectedLabels.map(getCardName));
  }).toPass({ intervals: [100], timeout: 30_000 });
}

const getCountCards = (page) => button(dock(page), /, cost \d/);
const getWeissCards = (page) => weiss.cardsIn(dock(page));
const followTactics = (page) => button(page, 'Follow its tactics').click();

/** Opens a golden battle that the phone has, checks its state and hand, and plays one move. */
export async function playGoldenMove(page, name) {
  const { selectPiece, getHand, playMove } = goldenBattles[name];
  const { id, fingerprint, hand, afterMove } = expected.battles[name];
  await page.goto(`./#/battle/${id}`);
  await expect(board(page)).toBeVisible();
  expect(await fingerprintOf(page)).toBe(fingerprint);
  await selectPiece?.(page);
  await expectHand(page, getHand(page), hand);
  await playMove(page);
  if (afterMove.hand) await expectHand(page, getHand(page), afterMove.hand);
}

/** For each golden battle: a locator of its hidden cards, and a move that needs its secrets. */
export const goldenBattles = {
  count: { getHand: getCountCards, playMove: followTactics },
  'stale-checkpoint': { getHand: getCountCards, playMove: followTactics },
  grid: {
    selectPiece: (page) => grid.pick(page, 'Rei', 'A3'),
    getHand: (page) => button(dock(page), /% · Instant/),
    playMove: (page) => grid.use(page, 'Haunted House'),
  },
  weiss: { getHand: getWeissCards, playMove: (page) => button(page, 'No counter').click() },
  practice: {
    getHand: getWeissCards,
    async playMove(page) {
      await getWeissCards(page).first().click();
      await button(page, /^Clock it/).click();
    },
  },
  danmaku: {
    getHand: (page) => button(page.locator('[data-side]'), /Power \d/),
    playMove: (page) => button(danmaku.station(page, 'sun'), /^Sparkler/).tap(),
  },
};

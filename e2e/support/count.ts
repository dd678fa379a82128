import { expect } from '@playwright/test';
import { board, button, dock } from './phones';

export const LINE = /Toll at the Pass/;
export const GRID = /The Sunken Storehouse/;

export const unit = (page, name) => button(board(page), new RegExp(`^${name},`));
export const card = (page, name) => button(dock(page), new RegExp(`^${name},`));
export const verdict = (page) => dock(page).getByRole('heading');

export async function startCount(page, encounter = LINE) {
  await page.goto('./');
  await button(page, /^Count battle/).click();
  await button(page, encounter).click();
  await expect(board(page)).toBeVisible();
}

/** Polled on every phone, so it avoids a role query, which computes the name of each button. */
export const hasTheMove = (page) =>
  page.locator('button > [aria-live] > strong', { hasText: 'Your move' }).isVisible();

/** Taps the first attack with a target, and then that target. With none, it follows the tactics. */
export async function takeTurn(page) {
  if (await button(page, 'Never hide').isVisible()) await button(page, 'Never hide').click();
  const attack = button(dock(page), /One opponent.*Deals/).and(page.locator('[data-playable]'));
  if ((await attack.count()) === 0) return button(page, 'Follow its tactics').click();
  await attack.first().click();
  return button(board(page), /, target$/)
    .first()
    .click();
}

/** Lets whichever phone has the move take it, until the battle ends or so many turns are taken. */
export async function fight(pages, turns = Infinity) {
  for (let taken = 0; taken < turns; taken++) {
    let mover;
    await expect
      .poll(
        async () => {
          const moves = await Promise.all(pages.map(hasTheMove));
          mover = pages[moves.indexOf(true)];
          return mover !== undefined || (await verdict(pages[0]).isVisible());
        },
        { intervals: [20, 50, 100] },
      )
      .toBe(true);
    if (!mover) return;
    await takeTurn(mover);
  }
}

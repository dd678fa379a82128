import { expect } from '@playwright/test';
import { board, button, dock, sheet } from './phones';

export const verdict = (page) => dock(page).getByRole('heading');
export const cardsIn = (scope, kind = '') => button(scope, new RegExp(`, \\w+ ${kind}`));
export const position = (page, seat, number) =>
  button(board(page), new RegExp(`^${seat} position ${number}`));

export async function startWeiss(page, table, rule) {
  await page.goto('./');
  await button(page, /^Weiss Schwarz Sealed/).click();
  if (rule) await button(page, rule).click();
  await button(page, table).click();
  await expect(board(page)).toBeVisible();
}

/** Sets a stepper through its keypad. */
export async function setNumber(page, label, value) {
  const stepper = sheet(page).getByRole('group', { name: label, exact: true });
  await stepper.locator('[aria-expanded]').click();
  const keypad = stepper.locator('button:not([aria-expanded])');
  for (const digit of String(value)) await keypad.getByText(digit, { exact: true }).click();
  await button(stepper, 'OK').click();
}

export async function setCounts(page, seat, counts) {
  await button(page, `Correct ${seat}’s counts`).click();
  for (const [label, value] of Object.entries(counts)) await setNumber(page, label, value);
  await button(page, 'Set these counts').click();
}

/**
 * Runs in the page: marks the button that a simple player would tap next, if it is their move. One
 * round trip a tap keeps a whole game quick.
 */
function markNextTap() {
  const [board, dock] = ['Board', 'Your hand'].map((name) =>
    document.querySelector(`section[aria-label="${name}"]`),
  );
  document.querySelector('[data-marked]')?.removeAttribute('data-marked');
  if (!dock) return undefined;
  if (dock.querySelector('h2')) return 'over';
  const all = (scope, selector = 'button') => [...scope.querySelectorAll(selector)];
  const label = (element) =>
    element.ariaLabel ?? (element.querySelector(':scope > .spoken') ?? element).textContent;
  const named = (pattern) => all(dock, 'button:enabled').find((one) => pattern.test(label(one)));
  const cards = all(dock, 'button:has(> [class^=face]):not([data-dim], [aria-pressed=true])');
  const card = (kind) => cards.findLast((one) => kind.test(label(one)));
  const positions = all(board).filter((one) => label(one).includes(' position '));
  const centre = positions.slice(5, 8);
  const open = centre.filter((one) => !one.dataset.pose);
  const targets = positions.filter((one) => 'target' in one.dataset);
  const ask = dock.querySelector('p')?.textContent ?? '';

  const next =
    named(/^(Show the cards|Keep this|Clock it|Play it|Frontal|Direct|No counter|Finish)/) ??
    named(/^(Yes|No, go on|To attacks|Refresh first|hand|1)$/) ??
    (/Tap a position/.test(ask)
      ? (open.find((one) => targets.includes(one)) ?? targets[0])
      : null) ??
    (/clock a card/.test(ask) ? cards[0] : null) ??
    (/Which ability/.test(ask) ? dock.querySelector('button') : null) ??
    (/Play cards/.test(ask) && open.length > 0 ? card(/ character,/) : null) ??
    (/Play cards/.test(ask) && open.length === 0 ? card(/ climax$/) : null) ??
    (/to attack/.test(ask) ? centre.find((one) => one.dataset.pose === 'stand') : null) ??
    (/Choose \((\d+) of (?!\1)|Choose$/.test(dock.textContent) && !named(/^Choose$/)
      ? cards[0]
      : null) ??
    named(/^(Choose|None|End turn)/) ??
    (ask ? cards[0] : null);
  next?.setAttribute('data-marked', '');
  return next ? label(next) : undefined;
}

/** Plays on whichever phone has the move, to the end or until `stop` is true of a tap's label. */
export async function playOn(pages, stop = () => false, tap = (target) => target.click()) {
  for (let taps = 0; ; taps++) {
    let mover, next;
    await expect
      .poll(
        async () => {
          for (mover of pages) if ((next = await mover.evaluate(markNextTap))) return true;
          return false;
        },
        { intervals: [10, 20, 50, 100] },
      )
      .toBe(true);
    if (next === 'over' || (await stop(next, mover))) return taps;
    await tap(mover.locator('[data-marked]'));
  }
}

import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { card, fight, LINE, startCount } from './support/count';
import { chooseText } from './support/files';
import { board, button, fromMenu, test } from './support/phones';
import { openLab, scrubber } from './support/replay';

const current = (page) => page.locator('[aria-current=step]');

for (const game of [/^Count/, /^Grid/, /^Wei/, /^Danmaku/]) {
  test(`every case of ${game} shows on its board, to its last step`, async ({ newPhone }) => {
    const phone = await newPhone();
    await openLab(phone, game);
    const list = phone.url();
    const cases = await phone.getByRole('listitem').count();
    expect(cases).toBeGreaterThan(5);
    for (let number = 1; number <= cases; number++) {
      await phone.goto(`${list}/${number}`);
      await expect(scrubber(phone)).toHaveValue('0');
      await scrubber(phone).press('End');
      await expect(scrubber(phone)).not.toHaveValue('0');
      await expect(board(phone)).toBeVisible();
      await expect(phone.getByText('The file expected otherwise')).toHaveCount(0);
    }
  });
}

test('a pending bookmark does not overwrite the address of the next case', async ({ newPhone }) => {
  const phone = await newPhone();
  await openLab(phone, /^Count/);
  const listUrl = phone.url();
  await phone.goto(`${listUrl}/1`);
  await scrubber(phone).evaluate(async (slider, nextUrl) => {
    // The bookmark's timer is made to fire between the navigation and its `hashchange` event.
    const { setTimeout } = window;
    const callbacks = [];
    window.setTimeout = (callback) => void callbacks.push(callback);
    slider.value = slider.max;
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    while (callbacks.length === 0) await new Promise(requestAnimationFrame);
    window.setTimeout = setTimeout;
    location.assign(nextUrl);
    for (const callback of callbacks) callback();
  }, `${listUrl}/2`);
  await expect(scrubber(phone)).toHaveValue('0');
  await expect(phone).toHaveURL(`${listUrl}/2`);
});

test('Weiss Schwarz shows both refresh rules, and says which is deduced', async ({ newPhone }) => {
  const phone = await newPhone();
  await openLab(phone, /^Wei/);
  await button(phone, /^W1 /).click();
  await expect(button(phone, 'Rules 1.86')).toHaveAttribute('aria-pressed', 'true');
  await button(phone, /^Differs/)
    .first()
    .click();
  const older = await current(phone).textContent();
  await button(phone, 'Current rules, deduced').click();
  await expect(current(phone)).not.toHaveText(older);

  await expect(phone).toHaveURL(/rule=1/);
  const place = await current(phone).textContent();
  await phone.reload();
  await expect(current(phone)).toHaveText(place);
});

test('the way back from a case leads to its place in the list', async ({ newPhone }) => {
  const phone = await newPhone();
  await openLab(phone, /^Grid/);
  const last = phone.getByRole('listitem').last();
  await last.click();
  await expect(scrubber(phone)).toBeVisible();
  await button(phone, 'Back').click();
  await expect(last).toBeInViewport();
  await button(phone, 'Back').click();
  await expect(phone.getByRole('heading')).toHaveText('Rulings lab');
});

test('a case is taken over, played another way, and put back', async ({ newPhone }) => {
  const phone = await newPhone();
  await openLab(phone, /^Count/);
  await button(phone, /^C1 /).click();
  await button(phone, 'Try moves').click();
  await button(phone, /^Pass/).click();
  await button(phone, 'Step through').click();
  await expect(current(phone)).toContainText('A passes');
  await expect(scrubber(phone)).toHaveAttribute('max', '1');
  await fromMenu(phone, 'Start again');
  await expect(scrubber(phone)).toHaveAttribute('max', '2');
});

test('in a position of one’s own the player picks the dice, and no battle is stored', async ({
  newPhone,
}) => {
  const phone = await newPhone();
  await openLab(phone, /^Count/);
  await button(phone, /^Your own position/).click();
  await button(phone, LINE).click();
  await card(phone, 'Quick Shot').click();
  await button(board(phone), /, target$/)
    .first()
    .click();
  await button(phone, '2').click();
  await expect(phone.getByRole('status').last()).toContainText('1D3 → [2]');
  await phone.goto('./');
  await expect(button(phone, 'Rulings lab')).toBeVisible();
  await expect(button(phone, 'Replay')).toHaveCount(0);
});

test('a point of a replay is brought to the lab', async ({ newPhone }) => {
  const phone = await newPhone();
  await startCount(phone);
  await fight([phone], 3);
  await fromMenu(phone, 'Replay');
  await scrubber(phone).fill('2');
  const there = await board(phone).ariaSnapshot();
  await fromMenu(phone, 'Try it in the lab');
  await button(phone, 'Step through').click();
  expect(await board(phone).ariaSnapshot()).toBe(there);
  await button(phone, 'Back').click();
  await expect(button(phone, 'Play on')).toBeVisible();
  await expect(scrubber(phone)).toHaveValue('2');
});

test('a scenario file runs, and one that is wrong says where', async ({ newPhone }) => {
  const phone = await newPhone();
  const text = readFileSync('src/games/count/scenarios/c1-cost.json', 'utf8');
  const open = (changed) => chooseText(phone, changed, 'mine.json');
  await openLab(phone, /^Count/);
  await open(text.replace('"on": "B"', '"on": "Z"'));
  await expect(phone.getByRole('alert')).toContainText('mine.json: "Z" is none of');
  await open(text.replace('"value": 8', '"value": 7'));
  await expect(phone.getByText('expected 7, got 8')).toBeVisible();
});

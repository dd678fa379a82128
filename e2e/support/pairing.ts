import { expect, test } from '@playwright/test';
import { board, button, fromMenu, sheet } from './phones';

/** Handsets that have cached the app from a server which has since stopped. */
export async function startWithoutServer(newHandsets, ownServer, count) {
  const handsets = await newHandsets(count, { baseURL: ownServer.baseURL });
  await Promise.all(
    handsets.map(async ({ page }) => {
      await page.goto('./');
      await page.waitForFunction(() => navigator.serviceWorker.controller);
    }),
  );
  await ownServer.stop();
  await Promise.all(handsets.map(({ page }) => page.reload()));
  return handsets;
}

/** The two scans, once `first` shows its code and `second` has its scanner open. */
export async function scanBothWays(first, second) {
  const startedAt = Date.now();
  await second.camera.pointAt(first.page);
  await expect(second.page.getByText('Now let them scan this code.')).toBeVisible();
  await first.camera.pointAt(second.page);
  await expect(first.page.getByText('The phones are paired.')).toBeVisible();
  await expect(board(second.page)).toBeVisible();
  test.info().annotations.push({ type: 'pairing ms', description: `${Date.now() - startedAt}` });
  expect(Date.now() - startedAt).toBeLessThan(15_000);
  for (const { camera } of [first, second]) camera.lookAway();
}

export async function pairAndSit(seated, joiner, ...seats) {
  await fromMenu(seated.page, 'Invite');
  await button(joiner.page, 'Join a table').click();
  await scanBothWays(seated, joiner);
  for (const seat of seats) await button(joiner.page, `Sit: ${seat}`).click();
  await button(sheet(joiner.page), 'Done').click();
}

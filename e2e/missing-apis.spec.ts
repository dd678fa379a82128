import { expect } from '@playwright/test';
import { createInvitation, getInvitationPath } from '../src/transport/invitation';
import { fight, startCount } from './support/count';
import { handOf, pickCharacter, reachBattle, startDanmaku } from './support/danmaku';
import { button, closeSheet, sheet } from './support/phones';
import { inspect, test } from './support/screens';

const tag = '@faults';

async function startTabletDuel(page) {
  await startDanmaku(page, 'One tablet');
  for (const name of ['Hinoko', 'Tobi']) await pickCharacter(page, name);
  await reachBattle(['sun', 'moon'].map((side) => [page, side]));
}

test(
  'without the APIs that Lockdown Mode removes, one phone plays, and connecting names the cause',
  { tag },
  async ({ newPhone }) => {
    const page = await newPhone();
    await page.addInitScript(() => {
      for (const name of [
        'storage',
        'locks',
        'mediaDevices',
        'serviceWorker',
        'wakeLock',
        'permissions',
      ]) {
        Reflect.deleteProperty(Navigator.prototype, name);
      }
      for (const name of [
        'RTCPeerConnection',
        'webkitRTCPeerConnection',
        'AudioContext',
        'indexedDB',
      ]) {
        Reflect.deleteProperty(window, name);
      }
    });
    page.on('dialog', (dialog) => dialog.accept());
    const cause = /^This browser has no WebRTC/;
    await startCount(page);
    await button(page, 'OK').click();
    await fight([page], 2);
    await button(page, 'Invite').click();
    await expect(sheet(page).getByText(cause)).toBeVisible();
    await closeSheet(page);

    await button(page, 'Home').click();
    await button(page, 'Join a table').click();
    await expect(page.getByText(cause)).toBeVisible();
    await inspect(page, 'no-webrtc');
    await page.goto(`./#${getInvitationPath(createInvitation())}`);
    await expect(page.getByRole('heading', { name: 'Joining' })).toBeVisible();
    await expect(page.getByText(cause)).toBeVisible();

    await startTabletDuel(page);
    await expect(handOf(page, 'sun').first()).toBeVisible();
  },
);

test(
  'where the local network permission is refused, a failed join names it',
  { tag },
  async ({ newPhone }) => {
    // Granting one permission denies the others.
    const page = await newPhone({ permissions: ['camera'] });
    await page.goto(`./#${getInvitationPath(createInvitation())}`);
    await expect(page.getByText('“Local network” permission is blocked')).toBeVisible();
  },
);

test('the duel asks iOS to sound with the silent switch on, and no drag reloads the page', async ({
  newPhone,
}) => {
  const page = await newPhone();
  await page.addInitScript(() => (navigator.audioSession = { type: 'auto' }));
  await startTabletDuel(page);
  expect(await page.evaluate(() => navigator.audioSession.type)).toBe('playback');
  await expect(page.locator('html')).toHaveCSS('overscroll-behavior-y', 'none');
});

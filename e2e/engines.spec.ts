import { writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { expect } from '@playwright/test';
import { createInvitation, getGroupId, makeInvitationLink } from '../src/transport/invitation';
import { startCount } from './support/count';
import { test } from './support/engines/phone';
import { expectBars, roll } from './support/network-table';
import { board, button, fingerprintOf, fromMenu, invitationOf, join } from './support/phones';
import { findLayoutFaults } from './support/screens';
import { staticHost } from './support/static-host';

async function tapAll(phone, ...names) {
  for (const name of names) await phone.tap(name);
}

async function readFingerprint(phone) {
  await phone.tap('Menu');
  await phone.waitForControl('Save a file');
  const fingerprint = await phone.evaluate(
    () => document.querySelector('[aria-label=Fingerprint]').textContent,
  );
  await phone.tap('Close');
  return fingerprint;
}

const readField = (phone, label) =>
  phone.evaluate((name) => document.querySelector(`[aria-label="${name}"]`)?.value ?? '', label);

async function waitForField(phone, label) {
  await expect.poll(() => readField(phone, label)).not.toBe('');
  return readField(phone, label);
}

/** From the home screen to each game's board, and then through one turn. */
const GAMES = {
  count: {
    start: (phone) => tapAll(phone, /^Count battle/, /^Toll at the Pass/),
    async takeTurn(phone) {
      await tapAll(phone, /^Quick Shot,/, /, target$/);
      await phone.waitForControl('Undo');
    },
  },
  grid: {
    start: (phone) => tapAll(phone, /^Grid battle/, /^Sample: small/, 'Quick start'),
    async takeTurn(phone) {
      await tapAll(phone, /^Akane /, /^C2/, 'Move to C2', 'End phase');
      await phone.expectText('1/4 · Blue');
    },
  },
  weiss: {
    start: (phone) => tapAll(phone, /^Weiss Schwarz/, /^One phone/, /^Show the cards/),
    async takeTurn(phone) {
      await tapAll(phone, /^Keep this/, /^Show the cards/, /^Keep this/, /^Show the cards/);
      await tapAll(phone, 'Skip', /^End turn/);
      await phone.expectText('Turn 2');
    },
  },
  danmaku: {
    async start(phone) {
      await tapAll(phone, /^Danmaku duel/, /^One tablet/, /Hinoko/, /Tobi/);
      await expect(async () => {
        for (const side of ['sun', 'moon']) {
          const centre =
            (await phone.locate(/^(Ready|Pass)/, `[data-side=${side}] button`)) ??
            (await phone.locate(/^Ability/, `[data-side=${side}] button`));
          if (centre) await phone.clickAt(...centre);
        }
        expect(await phone.locate(/a restart$/)).not.toBeNull();
      }).toPass({ intervals: [300], timeout: 60_000 });
    },
    async takeTurn(phone) {
      await phone.tap(/Power \d/, '[data-side=sun] button');
      await phone.expectText(/area \d: (?!empty)/);
      // A pause stops the automatic moves, so that the state holds still.
      await phone.tap(/a restart$/, '[data-side=sun] button');
      await phone.tap(/a restart$/, '[data-side=moon] button');
      await phone.expectText('Both agree to pause');
    },
  },
};

for (const engine of ['firefox', 'webkit']) {
  test.describe(engine, { tag: `@${engine}` }, () => {
    test('each game plays a turn, which outlasts a reload', async ({ newEnginePhone }) => {
      const phone = await newEnginePhone(engine);
      await phone.goto('./');
      for (const [name, { start, takeTurn }] of Object.entries(GAMES)) {
        await test.step(name, async () => {
          await start(phone);
          const before = await readFingerprint(phone);
          await takeTurn(phone);
          const after = await readFingerprint(phone);
          expect(after).not.toBe(before);
          await phone.expectText('Saved');
          await phone.reload();
          expect(await readFingerprint(phone)).toBe(after);
          await phone.tap('Home');
        });
      }
    });

    test('the app scans, imports, outlasts a visit elsewhere, and starts offline', async ({
      newEnginePhone,
    }) => {
      const phone = await newEnginePhone(engine);
      const host = await staticHost();
      await phone.goto(host.baseURL);

      await test.step('the scanner reads a code', async () => {
        const invitation = createInvitation();
        await phone.showToCamera(makeInvitationLink(invitation, host.baseURL));
        await phone.tap('Join a table');
        await expect
          .poll(() => phone.evaluate(() => location.hash))
          .toContain(`/table/${getGroupId(invitation)}`);
        await phone.tap('Home');
      });

      await test.step('an import', async () => {
        await tapAll(phone, 'Library', 'Count battle', 'Characters', 'Import');
        await phone.paste('名前\tHP\t行動値\n澪\t１８\t9');
        await tapAll(phone, 'Preview', 'Add to the library');
        await phone.waitForControl(/^澪/);
      });

      await test.step('leaving the page after a turn, and returning', async () => {
        await phone.goto(`${host.baseURL}#/`);
        await GAMES.count.start(phone);
        await GAMES.count.takeTurn(phone);
        await phone.goto(`${host.baseURL}licences.txt`);
        await phone.goto(host.baseURL);
        await phone.tap(/^Toll at the Pass/);
        await phone.waitForControl('Undo');
        await phone.tap('Home');
      });

      await test.step('an offline start', async () => {
        await expect
          .poll(() => phone.evaluate(() => navigator.serviceWorker.controller?.state))
          .toBe('activated');
        host.stop();
        await phone.reload();
        await GAMES.grid.start(phone);
        await GAMES.grid.takeTurn(phone);
      });
    });
  });
}

test(
  'in WebKit no board or editor overflows a small phone at 125% zoom',
  { tag: '@webkit' },
  async ({ newEnginePhone }) => {
    const phone = await newEnginePhone('webkit');
    const host = await staticHost();
    // Its window is at least 447 px wide, so a frame stands in for the screen.
    const frame = '<iframe src="./" style="position:fixed;inset:0;border:0" width=288 height=512>';
    writeFileSync(joinPath(host.folder, 'frame.html'), frame);
    await phone.goto(`${host.baseURL}frame.html`);
    await phone.enterFrame();
    const expectNoOverflow = async (screen) => {
      await phone.waitForControl(/^(Menu|Done)$/);
      if (process.env.SCREENSHOTS) {
        writeFileSync(
          `${process.env.SCREENSHOTS}/webkit ${screen}.png`,
          await phone.takeScreenshot(),
        );
      }
      expect.soft(await phone.evaluate(findLayoutFaults, 0), screen).toEqual([]);
    };

    for (const [name, { start }] of Object.entries(GAMES)) {
      await start(phone);
      await expectNoOverflow(name);
      await phone.tap('Home');
    }
    await phone.tap('Library');
    await tapAll(phone, 'Count battle', 'Characters', /^New/);
    await expectNoOverflow('character editor');
    await tapAll(phone, 'Close', 'Grid battle', 'Teams', /^New/);
    await expectNoOverflow('team editor');
    host.stop();
  },
);

test.describe('Firefox and Chromium play at one table', { tag: '@firefox' }, () => {
  async function expectOneState(page, phone) {
    await roll(page, '1D77');
    await phone.expectText('1D77');
    await expectBars([page], '2/2In step');
    expect(await readFingerprint(phone)).toBe(await fingerprintOf(page));
  }

  test('by invitation, from either', async ({ newPhone, newEnginePhone }) => {
    const [inviter, guest] = [await newPhone(), await newPhone()];
    const phone = await newEnginePhone('firefox');
    await startCount(inviter);
    await phone.goto(await invitationOf(inviter));
    await tapAll(phone, 'Sit: Hayate', 'Done');
    await GAMES.count.takeTurn(phone);
    await expectOneState(inviter, phone);

    await inviter.close();
    await tapAll(phone, 'Menu', 'Invite');
    await join(guest, await waitForField(phone, 'Invitation link'), 'Kaede');
    expect(await fingerprintOf(guest)).toMatch(/^[0-9a-f]{8}$/);
    await phone.tap('Close');
    expect(await readFingerprint(phone)).toBe(await fingerprintOf(guest));
  });

  test('by pairing, whichever shows the first code', async ({ newPhone, newEnginePhone }) => {
    const host = await staticHost();
    const options = { baseURL: host.baseURL, serviceWorkers: 'block' };
    const [inviter, guest] = [await newPhone(options), await newPhone(options)];
    const phone = await newEnginePhone('firefox');
    const readCode = (page) => page.getByLabel('This phone’s code').inputValue();
    async function pasteCode(page) {
      const field = page.getByLabel('Paste their code');
      await field.fill(await waitForField(phone, 'This phone’s code'));
      await field.press('Enter');
    }

    await startCount(inviter);
    await fromMenu(inviter, 'Invite');
    await phone.goto(host.baseURL);
    await phone.showToCamera(await readCode(inviter));
    await phone.tap('Join a table');
    await pasteCode(inviter);
    await tapAll(phone, 'Sit: Kaede', 'Done');
    await expectOneState(inviter, phone);

    await phone.showToCamera('no code');
    await tapAll(phone, 'Menu', 'Invite');
    await guest.goto('./#/scan');
    await pasteCode(guest);
    await phone.tap('Copy and paste instead');
    await phone.paste(await readCode(guest));
    await expect(board(guest)).toBeVisible();
    await button(guest, 'Just watch').click();
    await expectBars([inviter, guest], '3/3In step');
    host.stop();
  });
});

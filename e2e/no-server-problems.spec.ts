import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import sirv from 'sirv';
import { startCount } from './support/count';
import { needsPrivateNetwork, split, test as base } from './support/network';
import { expectBars } from './support/network-table';
import { board, button, closeSheet, fromMenu, invitationOf, join, sheet } from './support/phones';

const SUB_PATH = '/tools/entaku/';

const ownCode = (page) => page.getByLabel('This phone’s code').inputValue();
const problem = (page) => page.getByRole('alert').filter({ visible: true });

async function paste(page, code) {
  const field = page.getByLabel('Paste their code');
  await field.fill(code);
  await field.press('Enter');
}

/** From the clipboard, and with no key after it. */
async function pasteOnly(page, code) {
  await page.context().grantPermissions(['clipboard-write']);
  await page.getByLabel('Paste their code').focus();
  await page.evaluate((text) => navigator.clipboard.writeText(text), code);
  await page.keyboard.press('ControlOrMeta+V');
}

/** The build on a plain file server, under a sub-path. */
const test = base.extend({
  staticURL: async ({ baseURL }, use) => {
    const files = sirv('dist');
    const server = createServer((request, response) => {
      request.url = request.url.startsWith(SUB_PATH)
        ? request.url.slice(SUB_PATH.length - 1)
        : '/none';
      files(request, response);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use(new URL(`http://localhost:${server.address().port}${SUB_PATH}`, baseURL).href);
    server.close().closeAllConnections();
  },
});

test.describe('pairing', { tag: '@no-server' }, () => {
  test('a static host offers it with no error, and pasting does it', async ({
    newPhone,
    staticURL,
  }) => {
    const [gm, joiner] = [
      await newPhone({ baseURL: staticURL }),
      await newPhone({ baseURL: staticURL }),
    ];
    const errors = [];
    for (const page of [gm, joiner]) {
      page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
    }
    await startCount(gm);
    await fromMenu(gm, 'Invite');
    await joiner.goto('./');
    await button(joiner, 'Join a table').click();
    await paste(joiner, await ownCode(gm));
    await pasteOnly(gm, await ownCode(joiner));

    await button(joiner, 'Sit: Kaede').click();
    await button(sheet(joiner), 'Done').click();
    await expectBars([gm, joiner], '2/2In step');
    expect(errors).toEqual([]);
  });

  test('each bad code is refused with its cause, and a good one still works', async ({
    newPhone,
    staticURL,
  }) => {
    const [gm, joiner] = [
      await newPhone({ baseURL: staticURL }),
      await newPhone({ baseURL: staticURL }),
    ];
    await joiner.addInitScript(() => {
      navigator.mediaDevices.getUserMedia = () =>
        Promise.reject(new DOMException('', 'NotAllowedError'));
    });
    await startCount(gm);
    await fromMenu(gm, 'Invite');
    const old = await ownCode(gm);
    await closeSheet(gm);
    await fromMenu(gm, 'Invite');
    await joiner.goto('./#/scan');
    await expect(joiner.getByText(/camera is blocked.*copy and paste/)).toBeVisible();

    for (const [code, cause] of [
      ['https://example.com/menu', 'not an Entaku pairing code'],
      [old.slice(0, 50), 'Part of that code is missing'],
      [old.replace(/\d+/, '0'), 'The other phone has an older Entaku'],
      [old.replace(/\d+/, '999'), 'This phone has an older Entaku'],
    ]) {
      await paste(joiner, code);
      await expect(problem(joiner)).toContainText(cause);
    }
    await paste(joiner, old);
    await paste(gm, await ownCode(joiner));
    await expect(problem(gm)).toContainText('older code');

    await button(joiner, 'Start again').click();
    await paste(joiner, await ownCode(gm));
    await paste(gm, await ownCode(joiner));
    await expect(board(joiner)).toBeVisible();
  });

  test('an invitation carries the inviter’s signalling address', async ({
    staticURL,
    baseURL,
    browser,
  }) => {
    const contexts = [await browser.newContext({ baseURL: staticURL }), await browser.newContext()];
    const [gm, joiner] = await Promise.all(contexts.map((context) => context.newPage()));
    await startCount(gm);
    await fromMenu(gm, 'Settings');
    await gm.getByText('Playing over the internet').click();
    await gm.getByLabel('Signalling address').fill(`${baseURL.replace('http', 'ws')}signalling`);
    await button(gm, 'Save').click();
    await closeSheet(gm);

    await join(joiner, await invitationOf(gm), 'Kaede');
    await expectBars([gm, joiner], '2/2In step');
    await Promise.all(contexts.map((context) => context.close()));
  });

  test('phones that cannot reach each other are told what to change', async ({ newHandsets }) => {
    needsPrivateNetwork();
    const [gm, joiner] = await newHandsets(2);
    split([gm], [joiner]);
    await startCount(gm.page);
    await fromMenu(gm.page, 'Invite');
    await button(gm.page, 'Pair by QR').click();
    await joiner.page.goto('./#/scan');
    await joiner.camera.pointAt(gm.page);
    await gm.camera.pointAt(joiner.page);
    await expect(problem(gm.page)).toContainText(/cannot reach each other.*one Wi-Fi/);
    await expect(joiner.page.getByText(/cannot reach each other.*one Wi-Fi/)).toBeVisible();
  });
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { findProgram } from '../../../scripts/system.js';

const COMMAND_TIMEOUT_MS = 30_000;

export const webKitPath =
  ['WebKitWebDriver', 'xvfb-run', 'dbus-run-session'].every(findProgram) &&
  globSync('/usr/lib/*/webkit2gtk-4.1/MiniBrowser')[0];

async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK speaks classic WebDriver only, and needs a display and a session bus. */
export async function launchWebKit() {
  const port = await findFreePort();
  const driver = spawn(
    'xvfb-run',
    ['--auto-servernum', 'dbus-run-session', 'WebKitWebDriver', `--port=${port}`],
    {
      detached: true,
      stdio: 'ignore',
      env: { ...process.env, LANGUAGE: 'en_US', WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    },
  );
  let root = `http://127.0.0.1:${port}`;
  async function send(path, body, method = body ? 'POST' : 'GET') {
    const signal = AbortSignal.timeout(COMMAND_TIMEOUT_MS);
    const request = { method, signal, body: body && JSON.stringify(body) };
    const response = await fetch(root + path, request).catch((cause) => {
      throw new Error(`WebDriver ${path} gave no response`, { cause });
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await expect(() => send('/status')).toPass({ timeout: 60_000 });
  const browserOptions = { binary: webKitPath, args: ['--automation', '--features=+StorageAPI'] };
  const { sessionId } = await send('/session', {
    capabilities: {
      alwaysMatch: { acceptInsecureCerts: true, 'webkitgtk:browserOptions': browserOptions },
    },
  });
  root += `/session/${sessionId}`;
  return {
    goto: (url) => send('/url', { url }),
    reload: () => send('/refresh', {}),
    evaluate: (script, ...args) =>
      send('/execute/sync', { script: `return (${script})(...arguments)`, args }),
    clickAt(x, y) {
      const actions = [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      return send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    enterFrame: () => send('/frame', { id: 0 }),
    takeScreenshot: async () => Buffer.from(await send('/screenshot'), 'base64'),
    async close() {
      await send('', undefined, 'DELETE').finally(() => process.kill(-driver.pid));
    },
  };
}

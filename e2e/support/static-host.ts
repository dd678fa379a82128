import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';

/** A plain file server with a copy of the build under a sub-path, and no signalling endpoint. */
export async function staticHost() {
  const root = mkdtempSync(join(tmpdir(), 'entaku-'));
  const folder = join(root, 'games', 'entaku');
  cpSync('dist', folder, { recursive: true });
  const server = createServer(sirv(root, { dev: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    folder,
    baseURL: `http://localhost:${server.address().port}/games/entaku/`,
    stop() {
      server.close();
      server.closeAllConnections();
      rmSync(root, { recursive: true, force: true });
    },
  };
}

/** Visits the app, and waits until all of it is cached. */
export async function install(page) {
  await page.goto('./');
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

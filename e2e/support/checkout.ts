import { execSync, spawn } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { readServerAddress } from './command';
import { test as base } from './phones';

/** Runs a command line in a folder and gives its output. It throws if the command fails. */
export const shell = (cwd, line) => execSync(line, { cwd, encoding: 'utf8', stdio: 'pipe' });

export const test = base.extend({
  /** An empty folder, outside the checkout and so out of reach of its libraries. */
  elsewhere: async ({}, use) => {
    test.skip(process.platform === 'win32', 'Needs a POSIX shell');
    const folder = mkdtempSync(join(tmpdir(), 'entaku-'));
    await use(folder);
    rmSync(folder, { recursive: true });
  },

  /** The checkout as a fresh clone has it, with nothing built. Its libraries are linked in. */
  clone: async ({ elsewhere }, use) => {
    const folder = join(elsewhere, 'clone');
    const ignored = ['.git', ...readFileSync('.gitignore', 'utf8').split('\n')];
    cpSync('.', folder, { recursive: true, filter: (path) => !ignored.includes(path) });
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
    await use(folder);
  },

  /** `serve(program, ...args)` starts an `entaku` on a free port, and gives its address. */
  serve: async ({ elsewhere }, use) => {
    const servers = [];
    await use(async (program, ...args) => {
      const env = { ...process.env, PORT: '0', XDG_DATA_HOME: elsewhere };
      const server = spawn(program, args, {
        cwd: elsewhere,
        env,
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      servers.push(server);
      return readServerAddress(server);
    });
    for (const server of servers) server.kill();
  },
});

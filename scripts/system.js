import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const isLinuxRoot = process.platform === 'linux' && process.getuid() === 0;

export function findProgram(name) {
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

/** Runs a program in the foreground, and ends this one if it fails. */
export function run(program, args, env = {}) {
  const { status, error } = spawnSync(program, args, {
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/** npm is a batch file on Windows, so its script is run directly. */
export const npm = (...args) => run(process.execPath, [process.env.npm_execpath, ...args]);

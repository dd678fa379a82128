import { spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline';

/** Runs the built `entaku` command. */
export const entaku = (...args) =>
  spawnSync(process.execPath, ['dist-cli/entaku.js', ...args], {
    encoding: 'utf8',
    // Playwright forces colour on its workers, which makes Node warn where NO_COLOR is set.
    env: { ...process.env, FORCE_COLOR: undefined },
    timeout: 120_000,
    maxBuffer: Infinity,
  });

export function entakuJson(...args) {
  const { status, stdout, stderr } = entaku(...args, '--json');
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** Returns the first URL that a spawned `entaku serve` prints. */
export async function readServerAddress(server) {
  for await (const line of createInterface(server.stdout)) {
    const [address] = /https?:\/\/\S+/.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error('The server ended without printing its address');
}

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { entakuJson } from '../e2e/support/command';
import { medianMs } from './timing';

export const timeCommand = (args) => medianMs(() => entakuJson(...args), { runs: 3, warmUps: 0 });

/** Gives the work a way to write files that last only as long as it does. */
export function withFiles(work) {
  const folder = mkdtempSync(join(tmpdir(), 'entaku-bench-'));
  try {
    return work((name, text) => {
      writeFileSync(join(folder, name), text);
      return join(folder, name);
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

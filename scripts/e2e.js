// Builds, then runs Playwright: in a private network namespace, where it can.
import { createRequire } from 'node:module';
import { canIsolate, runIsolated } from './isolate.js';
import { npm, run } from './system.js';

const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
const playwright = [cli, 'test', ...process.argv.slice(2)];

npm('run', '-s', 'build');
if (canIsolate) {
  runIsolated(playwright);
} else if (process.env.CI) {
  console.error('CI must run every test, which takes Linux, root, iproute2 and nftables.');
  process.exit(1);
} else {
  console.warn('No private network here: the tests that cut links will be skipped.');
  run(process.execPath, playwright);
}

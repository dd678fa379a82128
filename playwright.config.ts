import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { defineConfig } from '@playwright/test';
import { findProgram } from './scripts/system.js';

const port = Number(process.env.PORT ?? 4173);
/** Set by scripts/e2e.js inside its network namespace. */
const lan = process.env.LAN_ADDRESS;
/** The headless shell opens no browser window for each context, which saves much CPU time. */
const chromium = findProgram('chromium-headless-shell') ?? findProgram('chromium');
const MAX_WORKERS = 6;

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  // One more than the cores, so that no core idles while a test waits out a timeout.
  workers: Math.min(availableParallelism() + 1, MAX_WORKERS),
  forbidOnly: Boolean(process.env.CI),
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    baseURL: lan ? `https://${lan}:${port}/` : `http://localhost:${port}/`,
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    locale: 'en-US',
    ignoreHTTPSErrors: true,
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: chromium,
      args: [
        // Software compositing costs less CPU time than an emulated GPU.
        '--disable-gpu',
        // A service worker does not follow `ignoreHTTPSErrors`.
        '--ignore-certificate-errors',
        '--allow-loopback-in-peer-connection',
        // Chrome is about to forbid editing the local ICE credentials.
        '--force-fieldtrials=WebRTC-NoSdpMangleUfrag/Enabled/',
      ],
    },
  },
  webServer: {
    command: `node dist-cli/entaku.js serve --port ${port}`,
    port,
    env: { XDG_DATA_HOME: resolve('node_modules/.cache') },
  },
});

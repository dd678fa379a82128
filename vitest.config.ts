import { globSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

const TEST_FILES = 'src/**/*.test.ts';
/** Matches source that replaces a module, a global or an environment variable. */
const GLOBAL_MUTATION = /\bvi\.(mock|doMock|resetModules|stub)|fake-indexeddb|globalThis/;
const isolatedFiles = globSync(TEST_FILES)
  .filter((file) => GLOBAL_MUTATION.test(readFileSync(file, 'utf8')))
  .map((file) => file.replaceAll('\\', '/'));

export default defineConfig({
  // Node would get Solid's server build, in which nothing is reactive.
  resolve: {
    alias: [{ find: /^solid-js$/, replacement: resolve('node_modules/solid-js/dist/solid.js') }],
  },
  test: {
    server: { deps: { inline: ['solid-js'] } },
    environment: 'node',
    setupFiles: ['src/engine/testing/seed.ts'],
    testTimeout: 120_000,
    maxWorkers: '100%',
    // Simulated battles allocate many short-lived objects, so a larger young generation pays off.
    execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64'],
    projects: [
      // These files share a process, which loads and optimises each module once.
      {
        extends: true,
        test: {
          name: 'pooled',
          isolate: false,
          setupFiles: ['src/client/testing/setup.ts'],
          include: [TEST_FILES],
          exclude: isolatedFiles,
        },
      },
      { extends: true, test: { name: 'isolated', include: isolatedFiles } },
    ],
  },
});

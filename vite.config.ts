import solid from '@solidjs/vite-plugin';
import { defineConfig } from 'vite';
import { type ManifestOptions, VitePWA } from 'vite-plugin-pwa';
import manifest from './manifest.json' with { type: 'json' };
import { BUILD_TARGETS } from './scripts/browser-support.js';
import { chunks } from './scripts/chunks.js';
import { contentSecurityPolicy } from './scripts/content-security-policy.js';
import { sharedWorkers } from './scripts/shared-workers.js';

export default defineConfig({
  // Relative paths let the same build run under any sub-path.
  base: './',
  build: {
    target: BUILD_TARGETS,
    license: { fileName: 'licences.txt' },
    rolldownOptions: {
      // The note on slow plugins would be the first thing that `npm start` prints.
      checks: { bundlerTimings: false },
      output: { codeSplitting: { groups: chunks } },
    },
  },
  css: { modules: { generateScopedName: '[local]_[hash:base64:4]' } },
  plugins: [
    // By default Solid compiles a fixed `style` into its markup, which the security policy forbids.
    solid({ solid: { inlineStyles: false } }),
    contentSecurityPolicy(),
    sharedWorkers(),
    VitePWA({
      manifest: manifest as Partial<ManifestOptions>,
      // src/app/updates.ts registers the worker, and decides when a new one may take over.
      injectRegister: false,
      // A phone keeps its own copy of the icon when it installs the app.
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['**/*.{js,css,html,svg}'],
        navigateFallbackDenylist: [/\/licences\.txt$/],
        clientsClaim: true,
      },
    }),
  ],
});

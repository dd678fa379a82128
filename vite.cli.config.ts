import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  // With its libraries inside, the package has no dependencies and installs without a registry.
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/entaku.ts',
    target: 'node26',
    outDir: 'dist-cli',
    // Every chunk lies directly in dist-cli, so any of them finds the app at ../dist.
    assetsDir: '',
    license: { fileName: 'licences.txt' },
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});

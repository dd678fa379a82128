import type { Plugin } from 'vite';

const QUERY = '?worker&url';
const PREFIX = '\0worker-url:';

/**
 * Vite bundles each worker alone, which would put every game's rules in the app once more for each.
 * This makes a worker imported with `?worker&url` an entry of the page's own build, sharing chunks.
 */
export const sharedWorkers = (): Plugin => ({
  name: 'shared-workers',
  apply: 'build',
  enforce: 'pre',
  config: () => ({
    build: {
      // Preloading needs a document, and workers load the games too.
      modulePreload: {
        resolveDependencies: (file, deps) => (/\b(game-|import-(?!sheet))/.test(file) ? [] : deps),
      },
    },
  }),
  async resolveId(source, importer) {
    if (!source.endsWith(QUERY)) return null;
    const worker = await this.resolve(source.slice(0, -QUERY.length), importer);
    return worker && `${PREFIX}${worker.id}.js`;
  },
  load(id) {
    if (!id.startsWith(PREFIX)) return null;
    const chunk = this.emitFile({ type: 'chunk', id: id.slice(PREFIX.length, -'.js'.length) });
    return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
  },
});

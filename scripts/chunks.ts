import { readdirSync } from 'node:fs';

const games = readdirSync('src/games', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** One group for each game, of these files in its folder. */
const perGame = (prefix: string, files: string): { name: string; test: RegExp }[] =>
  games.map((id) => ({ name: `${prefix}-${id}`, test: new RegExp(`src/games/${id}/${files}`) }));

/**
 * Left alone, the bundler makes a chunk of every shared module: a battle then waits on some fifty
 * requests, and small files compress badly. A group takes its dependencies along, unless an earlier
 * group has them, so the order matters.
 */
export const chunks = [
  // These also run in workers, so they hold nothing that needs a page.
  {
    name: 'base',
    test: /src\/(engine\/(text|schemas|files|levels)|content\/file-format|games\/registry)\.ts$|\/valibot\/|preload-helper/,
  },
  { name: 'engine', test: /src\/(engine\/|bots\/|content\/(kind|pack|typed)\.ts$)|\/comlink\// },
  ...perGame('game', '(game|kinds)\\.ts$'),
  { name: 'import', test: /src\/(games\/(\w+\/catalogue|catalogues)|content\/import)\.ts$/ },

  // A worker's own modules count as initial too.
  { name: 'home', test: /src\/(app|ui)\/(?!.*\.worker\.|balance\/)/, tags: ['$initial' as const] },
  { name: 'client', test: /src\/(client\/|storage\/|app\/table\/sessions)/ },
  {
    name: 'widgets',
    test: /src\/ui\/(?!balance\/(?!balance-button))|\/lucide/,
  },
  {
    name: 'battle',
    test: /src\/app\/(battle\/|table\/|home\/new-battle|(connect|replay)\/(join|replay)-route)/,
  },
  ...perGame('view', 'view/(index\\.tsx|shelves\\.ts)$'),
];

import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import solid from 'eslint-plugin-solid/configs/v2';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { createSupportRules } from './scripts/lint-browser-support.js';

const tests = ['**/*.test.ts', '**/testing/**', 'e2e/**', 'bench/**'];
const views = ['src/{games,example}/*/view/**'];
const games = readdirSync(new URL('src/games', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** The directories of `src` that each may import. None names a later one, so there is no cycle. */
const LAYERS = {
  engine: [],
  transport: ['engine'],
  bots: ['engine'],
  content: ['engine'],
  sync: ['engine', 'transport'],
  storage: ['engine', 'transport', 'content', 'sync'],
  ui: ['engine', 'transport', 'bots', 'content', 'storage'],
  client: ['engine', 'transport', 'bots', 'content', 'sync', 'storage'],
  games: ['engine', 'bots', 'content'],
  cli: ['engine', 'transport', 'bots', 'content', 'sync', 'client', 'games'],
  app: ['engine', 'transport', 'bots', 'content', 'sync', 'storage', 'ui', 'client', 'games'],
};
const PURE_LAYERS = ['engine', 'bots', 'content', 'games'];

const forbidDirectories = (names) => ({
  regex: `^(\\.\\./)+(${names.join('|')})/`,
  message: 'Imports point one way: see docs/architecture.md.',
});
const forbidOtherLayers = (allowed) =>
  forbidDirectories(Object.keys(LAYERS).filter((name) => !allowed.includes(name)));
const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });
const yjs = { regex: '^(yjs|y-)', message: 'Only src/sync imports Yjs.' };
const solidJs = { regex: '^@?solid', message: 'Only the screens import Solid.' };
const impureLibraries = { regex: '^(idb-keyval|node:)', message: 'This directory is pure.' };

const layerRules = Object.entries(LAYERS).map(([name, allowed]) => ({
  files: [name === 'games' ? 'src/{games,example}/**' : `src/${name}/**`],
  ignores: tests,
  rules: forbid(
    forbidOtherLayers([name, ...allowed]),
    ...(name === 'sync' ? [] : [yjs]),
    ...(['ui', 'app'].includes(name) ? [] : [solidJs]),
    ...(PURE_LAYERS.includes(name) ? [impureLibraries] : []),
    ...(name === 'games' ? [forbidDirectories(['games', 'view', ...games])] : []),
  ),
}));

export default defineConfig(
  globalIgnores(['dist', 'dist-cli', 'test-results', 'playwright-report']),
  { files: ['**/*.{js,ts,tsx}'], extends: [js.configs.recommended, typescript.configs.strict] },
  createSupportRules({ tests }),
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: tests,
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-invalid-void-type': ['error', { allowAsThisParameter: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      // A rule procedure that happens to ask nothing is still a procedure.
      'require-yield': 'off',
    },
  },
  // Tests are linted without types, so `no-floating-promises` does not reach them.
  {
    files: tests,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "ExpressionStatement > CallExpression > [object.name='fc'][property.name='assert']",
          message: 'Await it, or the test ends before the property is checked.',
        },
      ],
    },
  },
  // Playwright reads what a fixture needs from its first parameter, which may be nothing.
  {
    files: ['e2e/**'],
    rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] },
  },
  { files: ['src/{app,ui}/**', ...views], ...solid },
  {
    files: ['src/{app,ui}/**', ...views],
    rules: {
      'solid/reactivity': [
        'error',
        { customReactiveFunctions: ['onEvents', 'onChange', 'scheduleAutoAction'] },
      ],
    },
  },

  layerRules,
  {
    files: views,
    ignores: tests,
    rules: forbid(forbidOtherLayers([...LAYERS.games, 'ui']), forbidDirectories(games), yjs),
  },
  {
    files: ['src/{engine,bots,content}/**', 'src/{games,example}/*/**'],
    ignores: [...tests, ...views],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'navigator', 'localStorage', 'fetch', 'crypto', 'process'],
        ...['Date', 'performance', 'setTimeout', 'setInterval', 'Intl', 'globalThis'],
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        ...['localeCompare', 'toLocaleString', 'toLocaleLowerCase', 'toLocaleUpperCase'].map(
          (property) => ({ property }),
        ),
      ],
    },
  },
);

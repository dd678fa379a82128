import css from '@eslint/css';
import baseline from 'eslint-plugin-baseline-js';
import { BASELINE_YEAR } from './browser-support.ts';

/** The app tests for each of these before it uses it, or works the same without it. */
const OPTIONAL_FEATURES = ['screen-wake-lock', 'share', 'vibration'];

/** Newer than the year only in parts that the app does not use. */
const PARTLY_USED_FEATURES = ['media-source', 'web-audio'];

/** A browser that ignores these loses polish, and no function. */
const OPTIONAL_PROPERTIES = ['accent-color', 'overscroll-behavior', 'user-select'];
const OPTIONAL_VALUES = { 'word-break': ['auto-phrase'] };

export const createSupportRules = ({ tests }) => [
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: [...tests, 'src/cli/**'],
    plugins: { baseline },
    rules: {
      'baseline/use-baseline': [
        'error',
        {
          available: BASELINE_YEAR,
          includeWebApis: { preset: 'type-aware' },
          includeJsBuiltins: { preset: 'type-aware' },
          ignoreFeatures: [...OPTIONAL_FEATURES, ...PARTLY_USED_FEATURES],
        },
      ],
    },
  },
  {
    files: ['src/**/*.css'],
    language: 'css/css',
    languageOptions: { tolerant: true },
    plugins: { css },
    rules: {
      'css/use-baseline': [
        'error',
        {
          available: BASELINE_YEAR,
          allowProperties: OPTIONAL_PROPERTIES,
          allowPropertyValues: OPTIONAL_VALUES,
        },
      ],
    },
  },
];

import { createSignal } from 'solid-js';
import { type Language, type Name, Problem, type Text } from '../../engine/text';
import { preferences } from '../preferences';

const readBrowserLanguage = (): Language =>
  navigator.languages.find((tag) => /^(en|ja)\b/.test(tag))?.startsWith('ja') ? 'ja' : 'en';

const [browserLanguage, setBrowserLanguage] = createSignal(readBrowserLanguage());
addEventListener('languagechange', () => setBrowserLanguage(readBrowserLanguage()));

export const language = (): Language => preferences.language ?? browserLanguage();

/** The words in the player's language. It is reactive, so screens follow a switch at once. */
export const t = (name: Name): string => (typeof name === 'string' ? name : name[language()]);

/** An error as a player may see it: never a stack trace. */
export const explain = (error: unknown): Text =>
  error instanceof Problem
    ? error.text
    : {
        en: 'Something went wrong. Reload the page and try again.',
        ja: '問題が起きました。ページを再読み込みして、もう一度お試しください。',
      };

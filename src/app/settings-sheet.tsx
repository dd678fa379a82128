import type { JSX } from '@solidjs/web';
import { lazy, Loading, Show } from 'solid-js';
import { language } from '../ui/i18n/translate';
import { words } from '../ui/i18n/words';
import { preferences, setPreferences } from '../ui/preferences';
import { Choice, TextField, Toggle } from '../ui/fields';
import { Notice } from '../ui/notice';
import { Sheet } from '../ui/sheet';
import { hasUnsavedSettings } from '../ui/stored';

const NetworkSettings = lazy(() => import('./connect/network-settings'));

const say = {
  language: { en: 'Language', ja: '言語' },
  theme: { en: 'Theme', ja: 'テーマ' },
  notSaved: {
    en: 'Not saved: this browser’s storage is blocked or full. These settings last until this page closes.',
    ja: '保存できていません。ブラウザーの保存領域がブロックされているか、空きがありません。設定はこのページを閉じるまで有効です。',
  },
  realDice: { en: 'Roll real dice', ja: '本物のダイスを振る' },
  realDiceHint: {
    en: 'This phone asks what you rolled, instead of rolling for you.',
    ja: 'この端末は自動で振らず、出目をたずねます。',
  },
};

const LANGUAGES = [
  { value: 'en', label: { en: 'English', ja: 'English' } },
  { value: 'ja', label: { en: '日本語', ja: '日本語' } },
] as const;

const THEMES = [
  { value: undefined, label: { en: 'System', ja: '自動' } },
  { value: 'light', label: { en: 'Light', ja: 'ライト' } },
  { value: 'dark', label: { en: 'Dark', ja: 'ダーク' } },
] as const;

export function SettingsSheet(props: { onClose: () => void }): JSX.Element {
  return (
    <Sheet title={words.settings} onClose={props.onClose}>
      <TextField
        label={words.yourName}
        value={preferences.name}
        onChange={(name) => setPreferences({ name })}
      />
      <Choice
        label={say.language}
        options={LANGUAGES}
        value={language()}
        onChange={(chosen) => setPreferences({ language: chosen })}
      />
      <Choice
        label={say.theme}
        options={THEMES}
        value={preferences.theme}
        onChange={(theme) => setPreferences({ theme })}
      />
      <Toggle
        label={say.realDice}
        hint={say.realDiceHint}
        value={preferences.realDice}
        onChange={(on) => setPreferences({ realDice: on })}
      />
      <Show when={hasUnsavedSettings()}>
        <Notice text={say.notSaved} tone="bad" />
      </Show>
      <Loading>
        <NetworkSettings />
      </Loading>
    </Sheet>
  );
}

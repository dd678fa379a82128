import type { JSX } from '@solidjs/web';
import { createSignal, lazy, Loading, Show } from 'solid-js';
import { t } from '../../ui/i18n/translate';
import { Button } from '../../ui/button';
import styles from './about.module.css';
import { InstallHint } from './install-hint';

const CreditsSheet = lazy(() => import('./credits-sheet'));

const say = {
  unofficial: {
    en: 'An unofficial fan tool. The games belong to their authors.',
    ja: '非公式のファンツールです。各ゲームの権利は作者に帰属します。',
  },
  credits: { en: 'Credits', ja: 'クレジット' },
};

/** The foot of the home screen. */
export function About(): JSX.Element {
  const [showsCredits, setShowsCredits] = createSignal(false);
  return (
    <>
      <div class={`row ${styles.foot}`}>
        <p class="hint grow">{t(say.unofficial)}</p>
        <Button label={say.credits} onClick={() => setShowsCredits(true)} />
      </div>
      <InstallHint />
      <Show when={showsCredits()}>
        <Loading>
          <CreditsSheet title={say.credits} onClose={() => setShowsCredits(false)} />
        </Loading>
      </Show>
    </>
  );
}

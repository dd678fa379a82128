import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import { words } from '../../ui/i18n/words';
import { isCached } from '../updates';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { createStored } from '../../ui/stored';
import styles from './about.module.css';

const howToInstall = {
  en: 'To install Entaku, tap Share, then Add to Home Screen. Do it before you play: the installed app does not see battles saved here.',
  ja: '「共有」→「ホーム画面に追加」でインストールできます。ここで保存した戦闘は引き継がれないので、遊ぶ前の追加がおすすめです。',
};

/** Only Apple's browsers have `standalone`, and only iPhones and iPads among those have touch. */
const isIosTab = (): boolean =>
  'standalone' in navigator && navigator.standalone === false && navigator.maxTouchPoints > 0;

/** Other browsers offer to install the app by themselves. iOS never does. */
export function InstallHint(): JSX.Element {
  const [hint, setHint] = createStored('install hint', { dismissed: false });
  return (
    <Show when={isIosTab() && isCached() && !hint.dismissed}>
      <div class={styles.floating}>
        <Notice text={howToInstall}>
          <Button label={words.ok} onClick={() => setHint({ dismissed: true })} />
        </Notice>
      </div>
    </Show>
  );
}

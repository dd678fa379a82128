import type { JSX } from '@solidjs/web';
import { en, ja, type Name, type Text } from '../engine/text';
import { t } from './i18n/translate';
import { ariaState } from './aria';
import { Button } from './button';
import { createFresh } from './fresh';
import { EyeOff } from './icons';
import styles from './privacy-screen.module.css';

const passTo = (who: Name): Text => ({
  en: `Pass the phone: only ${en(who)} may see this.`,
  ja: `端末を渡してください。見てよいのは${ja(who)}だけです。`,
});
const show = { en: 'Show the cards', ja: '手札を見る' };

export interface PrivacyScreenProps {
  whose: Name;
  /** For the button, where what is hidden is no hand of cards. */
  label?: Name;
  onReveal: () => void;
  /** Further buttons. */
  children?: JSX.Element;
}

/** Render this in place of a hidden hand, not over it, while one phone is passed round. */
export function PrivacyScreen(props: PrivacyScreenProps): JSX.Element {
  // It appears under the previous player's thumb, whose double tap must not reveal anything.
  const isFresh = createFresh();
  return (
    <div class={styles.screen}>
      <p>{t(passTo(props.whose))}</p>
      <div class="row wrap">
        <Button
          label={props.label ?? show}
          icon={<EyeOff />}
          tone="primary"
          aria-disabled={ariaState(isFresh())}
          onClick={() => isFresh() || props.onReveal()}
        />
        {props.children}
      </div>
    </div>
  );
}

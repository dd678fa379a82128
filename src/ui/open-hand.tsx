import type { JSX } from '@solidjs/web';
import { en, ja, type Name, type Text } from '../engine/text';
import { t } from './i18n/translate';
import styles from './open-hand.module.css';

const handOf = (who: Name): Text => ({ en: `${en(who)}’s hand`, ja: `${ja(who)}の手札` });

/** One player's cards, small and in a row, for a game's `Hands`. Each child is a card's button. */
export function OpenHand(props: { whose: Name; children: JSX.Element }): JSX.Element {
  return (
    <div class={styles.hand} role="group" aria-label={t(handOf(props.whose))}>
      <small class="clip">{t(props.whose)}</small>
      {props.children}
    </div>
  );
}

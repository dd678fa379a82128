import type { JSX } from '@solidjs/web';
import { For } from 'solid-js';
import { range } from '../../engine/lists';
import type { Text } from '../../engine/text';
import { t } from '../../ui/i18n/translate';
import styles from './waiting.module.css';

/** A round table whose seats light up in turn, and what is being waited for. */
export function Waiting(props: { text: Text }): JSX.Element {
  return (
    <div class={styles.waiting} role="status">
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <circle class={styles.table} r="26" />
        <For each={range(6)}>
          {(seat) => <circle class={styles.seat} style={{ '--seat': seat }} cy="-41" r="7" />}
        </For>
      </svg>
      <p>{t(props.text)}</p>
    </div>
  );
}

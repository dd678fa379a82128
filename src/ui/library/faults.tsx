import type { JSX } from '@solidjs/web';
import { For, Show } from 'solid-js';
import type { Text } from '../../engine/text';
import { t } from '../i18n/translate';
import styles from './library.module.css';

export const andMore = (count: number): Text => ({
  en: `And ${count} more.`,
  ja: `ほか${count}件。`,
});

/** The first few of what needs mending. */
export function Faults(props: { faults: readonly Text[]; most: number }): JSX.Element {
  return (
    <>
      <For each={props.faults.slice(0, props.most)}>
        {(fault) => <span class={styles.fault}>⚠ {t(fault)}</span>}
      </For>
      <Show when={props.faults.length > props.most}>
        <span class="hint">{t(andMore(props.faults.length - props.most))}</span>
      </Show>
    </>
  );
}

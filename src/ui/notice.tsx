import type { JSX } from '@solidjs/web';
import { onSettled, Show } from 'solid-js';
import { en, type Name } from '../engine/text';
import { t } from './i18n/translate';
import styles from './notice.module.css';

const LONG_FROM = 60;

export interface NoticeProps {
  text: Name;
  tone?: 'bad';
  /** Scrolls to it, for the answer to a tap that might appear out of sight. */
  urgent?: boolean;
  /** What can be done about it. */
  children?: JSX.Element;
}

/** Something that stays until it is dealt with, without blocking play. */
export function Notice(props: NoticeProps): JSX.Element {
  let notice: HTMLElement | undefined;
  onSettled(() => {
    if (props.urgent) notice?.scrollIntoView({ block: 'center' });
  });
  return (
    <div
      ref={(element) => (notice = element)}
      class={styles.notice}
      data-long={en(props.text).length > LONG_FROM}
      data-tone={props.tone}
      role={props.tone ? 'alert' : 'status'}
    >
      <p>{t(props.text)}</p>
      <Show when={props.children}>{(buttons) => <div class="row">{buttons()}</div>}</Show>
    </div>
  );
}

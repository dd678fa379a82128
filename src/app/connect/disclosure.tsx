import type { JSX } from '@solidjs/web';
import type { Text } from '../../engine/text';
import { t } from '../../ui/i18n/translate';
import styles from './disclosure.module.css';

/** What few players need, folded away. */
export function Disclosure(props: {
  title: Text;
  open?: boolean;
  children: JSX.Element;
}): JSX.Element {
  return (
    <details class={styles.disclosure} open={props.open}>
      <summary>{t(props.title)}</summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}

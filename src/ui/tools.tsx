import type { JSX } from '@solidjs/web';
import styles from './tools.module.css';

/** Lays `Button`s out four to a row, each with its icon above its name. */
export function Tools(props: { children: JSX.Element }): JSX.Element {
  return <div class={styles.tools}>{props.children}</div>;
}

import type { JSX } from '@solidjs/web';
import styles from './die.module.css';

/** One die. Without a face it is still to be rolled. */
export function Die(props: { face: number | undefined }): JSX.Element {
  return (
    <span class={styles.die} data-rolled={props.face !== undefined}>
      {props.face ?? '?'}
    </span>
  );
}

import type { JSX } from '@solidjs/web';
import { moveFocus } from '../../../../ui/keyboard';
import styles from './paper.module.css';

interface PadProps {
  columns: number;
  size?: 'large' | 'small';
  children?: JSX.Element;
}

/** A block of buttons, always of one height so that the board above keeps still. */
export const Pad = (props: PadProps): JSX.Element => (
  <div
    class={styles.pad}
    style={{ '--columns': props.columns }}
    data-size={props.size}
    onKeyDown={moveFocus}
  >
    {props.children}
  </div>
);

import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import { moveFocus } from '../../../../ui/keyboard';
import { UndoButtons } from '../../../../ui/undo-buttons';
import type { GridBattle } from '../seating';
import styles from './panel.module.css';

interface PanelProps {
  battle: GridBattle;
  /** A line or two on what to do, or on what would happen. */
  note: JSX.Element;
  chips?: JSX.Element;
  onUndoEdit?: () => void;
  /** The buttons before undo. */
  children?: JSX.Element;
}

/** The dock keeps one height whatever it holds, so that the map never jumps. */
export function Panel(props: PanelProps): JSX.Element {
  return (
    <div
      class={styles.panel}
      onKeyDown={(event) => event.target.matches('button:not(dialog *)') && moveFocus(event)}
    >
      <p class={styles.note} tabindex="0">
        {props.note}
      </p>
      <div class={styles.strip}>{props.chips}</div>
      <div class={`row ${styles.buttons}`}>
        {props.children}
        <Show when={props.battle.mySeats().length > 0}>
          <UndoButtons battle={props.battle} onUndoEdit={props.onUndoEdit} />
        </Show>
      </div>
    </div>
  );
}

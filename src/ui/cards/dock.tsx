// The parts of a card game's dock, from the top: a line, a hand or some options, and the buttons.
import type { JSX } from '@solidjs/web';
import { For } from 'solid-js';
import type { Name } from '../../engine/text';
import { t } from '../i18n/translate';
import { moveFocus } from '../keyboard';
import type { Battle } from '../game-view';
import { UndoButtons } from '../undo-buttons';
import styles from './dock.module.css';

/** What the player is to do. */
export const Ask = (props: { text: Name | undefined }): JSX.Element => (
  <p class={styles.ask} aria-live="polite">
    {t(props.text ?? '')}
  </p>
);

/** The last row of the dock. Given the battle, it ends with undo. */
export const ButtonRow = (props: { battle?: Battle; children?: JSX.Element }): JSX.Element => (
  <div class={styles.buttons}>
    {props.children}
    {props.battle && <UndoButtons battle={props.battle} />}
  </div>
);

export interface DueEffect {
  /** What kind of thing it comes from. */
  source?: Name;
  name: Name;
  text: Name;
}

interface DueEffectsProps {
  effects: DueEffect[];
  onPick: (index: number) => void;
}

/** The effects that wait to be resolved, for their player to pick the next. */
export const DueEffects = (props: DueEffectsProps): JSX.Element => (
  <div class={styles.effects} onKeyDown={moveFocus}>
    <For keyed={false} each={props.effects}>
      {(effect, index) => (
        <button type="button" onClick={() => props.onPick(index)}>
          <small>{t(effect().source ?? '')}</small> <strong>{t(effect().name)}</strong>{' '}
          <span>{t(effect().text)}</span>
        </button>
      )}
    </For>
  </div>
);

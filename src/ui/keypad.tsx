import type { JSX } from '@solidjs/web';
import { For, Show } from 'solid-js';
import { words } from './i18n/words';
import { Button } from './button';
import { Delete } from './icons';
import styles from './keypad.module.css';

export const DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'];

export interface KeypadProps {
  keys: readonly string[];
  onKey: (key: string) => void;
  onErase?: () => void;
  /** Further buttons, after the keys. */
  children?: JSX.Element;
}

export function EraseButton(props: { onClick: () => void }): JSX.Element {
  return <Button label={words.erase} icon={<Delete />} iconOnly onClick={props.onClick} />;
}

/** Stands in for the system keyboard, which would cover the board. */
export function Keypad(props: KeypadProps): JSX.Element {
  return (
    <div class={styles.keypad}>
      <For each={props.keys}>
        {(key) => <Button label={key} onClick={() => props.onKey(key)} />}
      </For>
      <Show when={props.onErase}>{(erase) => <EraseButton onClick={erase()} />}</Show>
      {props.children}
    </div>
  );
}

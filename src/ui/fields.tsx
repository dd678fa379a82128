import type { JSX } from '@solidjs/web';
import { For, Show } from 'solid-js';
import { MAX_NAME_LENGTH } from '../engine/schemas';
import type { Name } from '../engine/text';
import { t } from './i18n/translate';
import { ariaState } from './aria';
import { Button } from './button';
import styles from './fields.module.css';

export interface FieldProps<Value> {
  label: Name;
  value: Value;
  onChange: (value: Value) => void;
}

export function Toggle(props: FieldProps<boolean> & { hint?: Name }): JSX.Element {
  return (
    <button
      type="button"
      role="switch"
      class={styles.toggle}
      aria-checked={ariaState(props.value)}
      onClick={() => props.onChange(!props.value)}
    >
      <span class="grow">
        {t(props.label)}
        <Show when={props.hint}>{(hint) => <small class="hint">{t(hint())}</small>}</Show>
      </span>
      <span class={styles.track} />
    </button>
  );
}

/** One of a few options, all in sight. */
export function Choice<Value>(
  props: FieldProps<Value> & {
    options: readonly { value: Value; label: Name }[];
    /** Leaves the label to screen readers, where the options speak for themselves. */
    bare?: boolean;
  },
): JSX.Element {
  return (
    <fieldset>
      <legend class={props.bare ? 'spoken' : styles.label}>{t(props.label)}</legend>
      <div class={styles.options}>
        <For each={props.options}>
          {(option) => (
            <Button
              label={option.label}
              aria-pressed={ariaState(option.value === props.value)}
              onClick={() => props.onChange(option.value)}
            />
          )}
        </For>
      </div>
    </fieldset>
  );
}

interface TextFieldProps extends FieldProps<string> {
  onDone?: () => void;
  placeholder?: string;
  maxLength?: number;
  /** For an address or a password, which a phone's keyboard must not correct. */
  verbatim?: boolean;
}

/** `onChange` follows each key, and `onDone` comes when the player leaves the field. */
export function TextField(props: TextFieldProps): JSX.Element {
  return (
    <label>
      <span class={styles.label}>{t(props.label)}</span>
      <input
        value={props.value}
        placeholder={props.placeholder}
        maxlength={props.maxLength ?? MAX_NAME_LENGTH}
        autocapitalize={props.verbatim ? 'none' : undefined}
        spellcheck={props.verbatim ? 'false' : undefined}
        autocomplete="off"
        onInput={(event) => props.onChange(event.currentTarget.value)}
        onChange={() => props.onDone?.()}
      />
    </label>
  );
}

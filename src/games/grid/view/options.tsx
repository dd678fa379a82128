import type { JSX } from '@solidjs/web';
import { For } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import { ariaState } from '../../../ui/aria';
import { Button } from '../../../ui/button';
import fields from '../../../ui/fields.module.css';
import { toast } from '../../../ui/toast';
import { asLabel } from '../../../engine/phrasing';
import type { Name, Text } from '../../../engine/text';
import styles from './forms.module.css';

/** More than these read better as a list of buttons. */
const MOST_SEGMENTS = 6;

interface OptionsProps<Key extends string> {
  label: Name;
  keys: readonly Key[];
  names: Record<Key, Name>;
  value: Key | undefined;
  /** Why an option is not allowed. It is then dimmed, and a tap on it says so. */
  refuse?: (key: Key) => Text | undefined;
  onChange: (key: Key) => void;
}

export function Options<Key extends string>(props: OptionsProps<Key>): JSX.Element {
  function press(key: Key): void {
    const refusal = props.refuse?.(key);
    if (refusal) toast(refusal);
    else props.onChange(key);
  }
  return (
    <fieldset>
      <legend class={fields.label}>{t(props.label)}</legend>
      <div class={[props.keys.length > MOST_SEGMENTS ? 'pairs' : fields.options, styles.options]}>
        <For each={props.keys}>
          {(key) => (
            <Button
              label={asLabel(props.names[key])}
              aria-pressed={ariaState(key === props.value)}
              data-refused={props.refuse?.(key) !== undefined}
              onClick={() => press(key)}
            />
          )}
        </For>
      </div>
    </fieldset>
  );
}

import type { JSX } from '@solidjs/web';
import { createSignal } from 'solid-js';
import { t } from '../i18n/translate';
import { type FieldProps, TextField } from '../fields';
import type { Name } from '../../engine/text';

export const nameLabel = { en: 'Name', ja: '名前' };

/** A name is never empty: left blank, it stays as it last was. */
export function NameField(props: FieldProps<Name>): JSX.Element {
  return <NoteField {...props} onChange={(name) => name && props.onChange(name)} />;
}

/** A few optional words. */
export function NoteField(props: FieldProps<Name | undefined>): JSX.Element {
  const [typed, setTyped] = createSignal<string>();
  function type(text: string): void {
    setTyped(text);
    props.onChange(text.trim() || undefined);
  }
  return (
    <TextField
      label={props.label}
      value={typed() ?? t(props.value ?? '')}
      onChange={type}
      onDone={() => setTyped(undefined)}
    />
  );
}

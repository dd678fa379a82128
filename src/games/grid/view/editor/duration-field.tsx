import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import { type FieldProps, Toggle } from '../../../../ui/fields';
import { Stepper } from '../../../../ui/stepper';
import { en, ja, type Name, type Text } from '../../../../engine/text';
import { FOREVER, MAX_DURATION } from '../../rules/ability';

const forever = (what: Name): Text => ({
  en: `${en(what)}: the whole battle`,
  ja: `${ja(what)}：永続`,
});

export function DurationField(props: FieldProps<number> & { least?: number }): JSX.Element {
  return (
    <>
      <Show when={props.value !== FOREVER}>
        <Stepper {...props} least={props.least ?? 1} most={MAX_DURATION} />
      </Show>
      <Toggle
        label={forever(props.label)}
        value={props.value === FOREVER}
        onChange={(on) => props.onChange(on ? FOREVER : 1)}
      />
    </>
  );
}

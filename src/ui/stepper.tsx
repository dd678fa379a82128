import type { JSX } from '@solidjs/web';
import { createSignal, Show } from 'solid-js';
import { en, ja, type Name, type Text } from '../engine/text';
import { t } from './i18n/translate';
import { words } from './i18n/words';
import { ariaState } from './aria';
import { Button } from './button';
import type { FieldProps } from './fields';
import { Minus, Plus } from './icons';
import { DIGITS, Keypad } from './keypad';

const lower = (what: Name): Text => ({ en: `Lower ${en(what)}`, ja: `${ja(what)}を減らす` });
const raise = (what: Name): Text => ({ en: `Raise ${en(what)}`, ja: `${ja(what)}を増やす` });

export interface StepperProps extends FieldProps<number> {
  least: number;
  most: number;
  step?: number;
}

/** A whole number. A tap on it opens a keypad, for a long way to go. */
export function Stepper(props: StepperProps): JSX.Element {
  const [typed, setTyped] = createSignal<string>();
  const set = (value: number): void =>
    props.onChange(Math.max(props.least, Math.min(props.most, value)));

  function type(digits: string): void {
    const kept = digits.slice(0, String(props.most).length);
    setTyped(kept);
    if (kept) set(Number(kept));
  }

  function step(direction: number): void {
    setTyped(undefined);
    set(props.value + direction * (props.step ?? 1));
  }

  return (
    <div class="stack" role="group" aria-label={t(props.label)}>
      <div class="row">
        <span class="grow">{t(props.label)}</span>
        <Button
          label={lower(props.label)}
          icon={<Minus />}
          iconOnly
          disabled={props.value <= props.least}
          onClick={() => step(-1)}
        />
        <Button
          label={String(props.value)}
          tone={typed() === undefined ? 'quiet' : 'primary'}
          style={{ 'min-width': '60px', 'font-size': '1.125rem' }}
          aria-expanded={ariaState(typed() !== undefined)}
          onClick={() => setTyped(typed() === undefined ? '' : undefined)}
        />
        <Button
          label={raise(props.label)}
          icon={<Plus />}
          iconOnly
          disabled={props.value >= props.most}
          onClick={() => step(1)}
        />
      </div>
      <Show when={typed() !== undefined}>
        <Keypad
          keys={DIGITS}
          onKey={(digit) => type(`${typed() ?? ''}${digit}`)}
          onErase={() => type(typed()?.slice(0, -1) ?? '')}
        >
          <Button label={words.ok} tone="primary" onClick={() => setTyped(undefined)} />
        </Keypad>
      </Show>
    </div>
  );
}

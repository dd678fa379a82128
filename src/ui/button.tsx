import type { JSX } from '@solidjs/web';
import { createSignal, omit, onCleanup } from 'solid-js';
import type { Name } from '../engine/text';
import { t } from './i18n/translate';
import styles from './button.module.css';

export const DOUBLE_TAP_MS = 350;

export interface ButtonProps extends Omit<
  JSX.ButtonHTMLAttributes<HTMLButtonElement>,
  'onClick' | 'children'
> {
  label: Name;
  icon?: JSX.Element;
  /** Shows only the icon. The label still names the button. */
  iconOnly?: boolean;
  tone?: 'primary' | 'danger' | 'quiet';
  /** For a button that stays under the thumb while the turn passes: a double tap acts once. */
  guarded?: boolean;
  onClick?: () => void;
}

export function Button(props: ButtonProps): JSX.Element {
  const rest = omit(
    props,
    'label',
    'icon',
    'iconOnly',
    'tone',
    'guarded',
    'onClick',
    'class',
    'aria-label',
    'aria-disabled',
  );
  const [resting, setResting] = createSignal(false);
  let timer: number | undefined;
  onCleanup(() => clearTimeout(timer));

  function press(): void {
    if (resting()) return;
    if (props.guarded) {
      setResting(true);
      timer = window.setTimeout(() => setResting(false), DOUBLE_TAP_MS);
    }
    props.onClick?.();
  }

  return (
    <button
      type="button"
      {...rest}
      class={[styles.button, props.iconOnly && styles.square, props.class]}
      data-tone={props.tone}
      data-long={/\S{20}/.test(t(props.label))}
      aria-label={props['aria-label'] ?? (props.iconOnly ? t(props.label) : undefined)}
      aria-disabled={resting() ? 'true' : props['aria-disabled']}
      onClick={press}
    >
      {props.icon}
      {props.iconOnly ? undefined : t(props.label)}
    </button>
  );
}

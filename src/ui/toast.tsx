import type { JSX } from '@solidjs/web';
import { createSignal } from 'solid-js';
import type { Text } from '../engine/text';
import { explain, t } from './i18n/translate';
import styles from './toast.module.css';

const SHOWN_MS = 3500;

const [message, setMessage] = createSignal<Text>();
let panel: HTMLElement | undefined;
let timer: number | undefined;

/** Says something briefly, such as why a tap did nothing. It never takes a tap. */
export function toast(text: Text): void {
  setMessage(text);
  // Showing it anew lifts it over any sheet that has opened since.
  panel?.togglePopover(false);
  panel?.togglePopover(true);
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    panel?.togglePopover(false);
    setMessage(undefined);
  }, SHOWN_MS);
}

export const toastError = (error: unknown): void => toast(explain(error));

export function Toaster(): JSX.Element {
  return (
    <p ref={(element) => (panel = element)} popover="manual" role="alert" class={styles.toast}>
      {t(message() ?? '')}
    </p>
  );
}

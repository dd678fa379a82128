import type { JSX } from '@solidjs/web';
import { createUniqueId, onCleanup, onSettled } from 'solid-js';
import type { Name } from '../engine/text';
import { t } from './i18n/translate';
import { words } from './i18n/words';
import { Button } from './button';
import { X } from './icons';
import styles from './sheet.module.css';

export interface SheetProps {
  title: Name;
  onClose: () => void;
  children: JSX.Element;
}

/** A modal panel under the thumb. It is open for as long as it is rendered. */
export function Sheet(props: SheetProps): JSX.Element {
  const titleId = createUniqueId();
  const opener = document.activeElement;
  let dialog: HTMLDialogElement | undefined;
  // A long press opens a sheet under a finger that is still down; lifting it must not close it.
  let pressedBackdrop = false;
  onSettled(() => dialog?.showModal());
  onCleanup(() => queueMicrotask(() => opener instanceof HTMLElement && opener.focus()));

  return (
    <dialog
      ref={(element) => (dialog = element)}
      class={styles.sheet}
      aria-labelledby={titleId}
      onClose={() => props.onClose()}
      onPointerDown={(event) => (pressedBackdrop = event.target === dialog)}
      onClick={(event) => pressedBackdrop && event.target === dialog && props.onClose()}
    >
      <header class="row">
        <h2 id={titleId} class="grow clip">
          {t(props.title)}
        </h2>
        <Button label={words.close} icon={<X />} iconOnly tone="quiet" onClick={props.onClose} />
      </header>
      {/* It may scroll and hold no button, and a keyboard must still reach it. */}
      <div class={`stack ${styles.body}`} tabindex="0">
        {props.children}
      </div>
    </dialog>
  );
}

export interface ConfirmProps {
  question: Name;
  detail: Name;
  action: Name;
  onConfirm: () => void;
  onClose: () => void;
}

/** Asks before something that cannot be taken back. */
export function Confirm(props: ConfirmProps): JSX.Element {
  return (
    <Sheet title={props.question} onClose={props.onClose}>
      <p>{t(props.detail)}</p>
      <div class="row">
        <Button class="grow" label={words.cancel} onClick={props.onClose} />
        <Button class="grow" label={props.action} tone="danger" onClick={props.onConfirm} />
      </div>
    </Sheet>
  );
}

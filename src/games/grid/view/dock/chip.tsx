import type { JSX } from '@solidjs/web';
import { Show, untrack } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { ariaState } from '../../../../ui/aria';
import { createFresh } from '../../../../ui/fresh';
import { addGestures } from '../../../../ui/gestures';
import type { Name } from '../../../../engine/text';
import styles from './chip.module.css';

interface ChipProps {
  icon: JSX.Element;
  title: Name;
  detail?: Name;
  pressed?: boolean;
  /** It can still be tapped, to be told why not. */
  dimmed?: boolean;
  /** In a long row it shrinks to its icon and title, so that more fit. */
  shrinks?: boolean;
  /** Whether a keyboard is led to it. */
  isNext?: boolean;
  /** It spends the action, so a double tap that made it appear must not reach it. */
  commits?: boolean;
  onClick: () => void;
  onLongPress?: () => void;
}

/** A piece, a field or a deed in the dock's strip: always a full-sized target, however crowded the cell. */
export function Chip(props: ChipProps): JSX.Element {
  const isFresh = untrack(() => props.commits) ? createFresh() : () => false;
  return (
    <button
      ref={(element) => addGestures(element, { onLongPress: props.onLongPress })}
      type="button"
      class={styles.chip}
      aria-pressed={ariaState(props.pressed)}
      data-dimmed={props.dimmed}
      data-next={props.isNext}
      data-shrinks={props.shrinks}
      aria-disabled={ariaState(isFresh())}
      onClick={() => isFresh() || props.onClick()}
    >
      <span class={styles.chipIcon}>{props.icon}</span>
      <span class={styles.chipText}>
        <strong class="clip">{t(props.title)}</strong>{' '}
        <Show when={props.detail}>{(detail) => <small class="clip">{t(detail())}</small>}</Show>
      </span>
    </button>
  );
}

import type { JSX } from '@solidjs/web';
import { t } from './i18n/translate';
import { words } from './i18n/words';
import styles from './regions.module.css';

interface RegionProps {
  class?: string;
  children: JSX.Element;
}

interface BoardProps extends RegionProps {
  /** Keeps the full width in landscape, with the dock beneath it and not at its side. */
  wide?: boolean;
}

/**
 * A tapped button takes no focus, as on iOS. Chromium restyles the whole page on the spot when the
 * focused element goes away, and in a battle most buttons go away as they are tapped.
 */
function leaveFocusAlone(event: MouseEvent & { target: Element }): void {
  if (event.target.closest('button:not(dialog *)')) event.preventDefault();
}

/** The part of a battle screen that takes the height. It is a size container named `board`. */
export function Board(props: BoardProps): JSX.Element {
  return (
    <section
      class={[styles.board, props.class]}
      aria-label={t(words.board)}
      tabindex="-1"
      onMouseDown={leaveFocusAlone}
      data-drop-zone
      data-wide-board={props.wide}
    >
      {props.children}
    </section>
  );
}

/** The hand and the buttons: under the thumb, or at the side in landscape. */
export function Dock(props: RegionProps): JSX.Element {
  return (
    <section
      class={[styles.dock, props.class]}
      aria-label={t(words.hand)}
      tabindex="-1"
      onMouseDown={leaveFocusAlone}
      data-dock
    >
      {props.children}
    </section>
  );
}

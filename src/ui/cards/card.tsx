// The frames that a game's card faces fill: a button, a row and a spread of them, and a picture.
import type { JSX } from '@solidjs/web';
import { t } from '../i18n/translate';
import { ariaState } from '../aria';
import { moveFocus } from '../keyboard';
import { addGestures } from '../gestures';
import styles from './card.module.css';

const faceDown = { en: 'A face-down card', ja: '裏向きのカード' };

export interface CardActions {
  picked?: boolean;
  /** It cannot be used now. It still takes a tap, to say why. */
  dim?: boolean;
  onClick: () => void;
  /** Shows the full card: on a long press, a right click or the menu key. */
  onStudy?: () => void;
  onDragStart?: () => boolean;
}

interface CardButtonProps extends CardActions {
  /** All that the face shows, in words. A card that lies face down has none. */
  label: string | undefined;
  children: JSX.Element;
}

export function CardButton(props: CardButtonProps): JSX.Element {
  const study = (): void => (props.onStudy ?? props.onClick)();
  const pickUp = (): boolean => props.onDragStart?.() ?? false;
  return (
    <button
      ref={(element) => addGestures(element, { onLongPress: study, onDragStart: pickUp })}
      type="button"
      class={styles.button}
      aria-pressed={ariaState(props.picked)}
      data-dim={props.dim}
      onClick={() => props.onClick()}
      onContextMenu={() => props.onStudy?.()}
    >
      {props.children}
      <span class="spoken">{props.label ?? t(faceDown)}</span>
    </button>
  );
}

/** A row of cards in the dock. It scrolls sideways. */
export const Tray = (props: { children: JSX.Element }): JSX.Element => (
  <div class={styles.tray} onKeyDown={moveFocus}>
    {props.children}
  </div>
);

/** A pile, laid out in a sheet. */
export const Spread = (props: { children: JSX.Element }): JSX.Element => (
  <div class={styles.spread} onKeyDown={moveFocus}>
    {props.children}
  </div>
);

/** A card that is only looked at: small in a list, or large beside its text. */
export const Picture = (props: { large?: boolean; children: JSX.Element }): JSX.Element => (
  <span class={styles.picture} data-large={props.large}>
    {props.children}
  </span>
);

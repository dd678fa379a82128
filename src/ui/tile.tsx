import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import type { Name } from '../engine/text';
import { t } from './i18n/translate';
import styles from './tile.module.css';

export interface TileProps {
  title: Name;
  detail?: Name;
  icon?: JSX.Element;
  /** Stands where the icon would, without its disc. */
  lead?: JSX.Element;
  style?: JSX.CSSProperties;
  onClick: () => void;
  children?: JSX.Element;
}

/** A large thing to pick from a list: a game, an encounter, a deck, a stored battle. */
export function Tile(props: TileProps): JSX.Element {
  return (
    <button type="button" class={styles.tile} style={props.style} onClick={() => props.onClick()}>
      <Show when={props.icon}>{(icon) => <span class={styles.icon}>{icon()}</span>}</Show>
      {props.lead}
      <span class={styles.text}>
        <strong class="clip">{t(props.title)}</strong>
        <Show when={props.detail}>{(detail) => <span class="hint">{t(detail())}</span>}</Show>
        {props.children}
      </span>
    </button>
  );
}

/** A `Tile` and its own controls on one card: small buttons after it, or a `Choice` beneath. */
export function TileCard(props: { style?: JSX.CSSProperties; children: JSX.Element }): JSX.Element {
  return (
    <div class={styles.card} style={props.style}>
      {props.children}
    </div>
  );
}

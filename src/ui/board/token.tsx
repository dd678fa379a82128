import type { JSX } from '@solidjs/web';
import { For, Show } from 'solid-js';
import type { Name } from '../../engine/text';
import { t } from '../i18n/translate';
import { Glyph } from '../glyph';
import { DRAWINGS, getEmblemPath } from './drawings';
import styles from './token.module.css';

export interface Figure {
  name: Name;
  emblem?: string;
  /** Each side has a shape as well as a colour. */
  side?: 'party' | 'blue' | 'enemy' | 'red' | 'neutral';
  leader?: boolean;
  /** At 0 its token is crossed out. */
  hp?: number;
}

export interface TokenProps {
  of: Figure;
  /** In pixels. Without it a token is 1em across, so its place sets its size. */
  size?: number;
  /** Tells look-alikes apart. */
  letter?: string;
}

const getInitial = (name: Name): string => String.fromCodePoint(t(name).codePointAt(0) ?? 32);

/** With `data-side`, gives an element `--side`, its side's colour. */
export const sided = styles.sided ?? '';

export function Token(props: TokenProps): JSX.Element {
  return (
    <span
      class={`${styles.token} ${sided}`}
      style={{ 'font-size': props.size ? `${props.size}px` : undefined }}
      data-side={props.of.side}
      data-down={props.of.hp === 0}
      data-leader={props.of.leader}
      aria-hidden="true"
    >
      <Show
        when={props.of.hp === 0 ? DRAWINGS.cross : getEmblemPath(props.of.emblem)}
        fallback={<b>{getInitial(props.of.name)}</b>}
      >
        {(path) => <Glyph path={path()} size="0.68em" />}
      </Show>
      <Show when={props.letter}>
        <small>{props.letter}</small>
      </Show>
    </span>
  );
}

/** A whole cast at a glance, in a list. */
export function LineUp(props: { of: readonly Figure[] }): JSX.Element {
  return (
    <span class={styles.lineUp}>
      <For each={props.of}>{(figure) => <Token of={figure} />}</For>
    </span>
  );
}

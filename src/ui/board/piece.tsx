import type { JSX } from '@solidjs/web';
import { For } from 'solid-js';
import { Glyph } from '../glyph';
import styles from './piece.module.css';
import { Token, type TokenProps } from './token';

export interface Health {
  now: number;
  full: number;
}

export function HealthBar(props: Health): JSX.Element {
  return (
    <span
      class={styles.bar}
      data-low={props.now * 3 <= props.full}
      style={{ '--share': Math.min(1, props.now / props.full) }}
    />
  );
}

export interface Badge {
  path: string;
  harmful?: boolean;
}

/** What a character is under, in the corner of whatever holds these. */
export function Badges(props: { of: readonly Badge[] }): JSX.Element {
  return (
    <span class={styles.badges} aria-hidden="true">
      <For keyed={false} each={props.of}>
        {(badge) => (
          <i data-harmful={badge().harmful}>
            <Glyph path={badge().path} />
          </i>
        )}
      </For>
    </span>
  );
}

interface PieceProps extends Omit<TokenProps, 'size'>, Health {
  badges: readonly Badge[];
  /** It has acted, or cannot be aimed at. */
  faded?: boolean;
  marked?: boolean;
}

/** A character in a cell: its token, 1em across, with its health and badges. */
export function Piece(props: PieceProps): JSX.Element {
  return (
    <span
      class={styles.piece}
      aria-hidden="true"
      data-faded={props.faded}
      data-marked={props.marked}
    >
      <Token of={props.of} letter={props.letter} />
      <HealthBar now={props.now} full={props.full} />
      <b class={styles.health}>{props.now}</b>
      <Badges of={props.badges} />
    </span>
  );
}

import type { JSX } from '@solidjs/web';
import { children, For, Show } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import { ariaState } from '../../../ui/aria';
import { pileLabel, pileNames } from '../i18n/terms';
import type { Player } from '../rules/state';
import styles from './pile.module.css';

interface PileProps {
  player: Player;
  zone: keyof typeof pileNames;
  /** A few signs beside the count. */
  note: string;
  picked?: boolean;
  isTarget: boolean;
  onClick: () => void;
  /** A picture of the pile, in the count's place. */
  picture?: JSX.Element;
}

export const climaxNote = (climaxes: number): string => (climaxes > 0 ? `CX${climaxes}` : '');

/** One of a player's piles, as a count to glance at. */
export function Pile(props: PileProps): JSX.Element {
  const count = (): number => props.player.zones[props.zone].length;
  const picture = children(() => props.picture);
  return (
    <button
      type="button"
      class={styles.pile}
      aria-pressed={ariaState(props.picked)}
      data-zone={props.zone}
      data-target={props.isTarget}
      onClick={() => props.onClick()}
    >
      <Show
        when={picture()}
        fallback={
          <span aria-hidden="true">
            {/* A new element for a new count, so that it lands. */}
            <For each={[count()]}>{(cards) => <b>{cards}</b>}</For>
            <i>{props.note}</i>
          </span>
        }
      >
        {picture()}
      </Show>
      <small aria-hidden="true">
        {t(pileNames[props.zone])} {picture() && <strong>{count()}</strong>}
      </small>
      <span class="spoken">
        {`${t(pileLabel(props.player.seat, props.zone, count()))} ${props.note}`.trim()}
      </span>
    </button>
  );
}

import type { JSX } from '@solidjs/web';
import { createSignal, For } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { ariaState } from '../../../../ui/aria';
import { moveFocus } from '../../../../ui/keyboard';
import { Pencil } from '../../../../ui/icons';
import type { Text } from '../../../../engine/text';
import { type pileNames, seatNames } from '../../i18n/terms';
import { climaxesIn, countOf } from '../../rules/counts';
import type { Player } from '../../rules/state';
import type { Seat, Zone } from '../../rules/vocabulary';
import { climaxNote, Pile } from '../pile';
import styles from './paper.module.css';

const UPPER_PILES = ['level', 'clock', 'deck', 'waiting'] as const;
const LOWER_PILES = ['hand', 'stock', 'stage', 'climax'] as const;

export const correctTitle = (seat: Seat): Text => ({
  en: `Correct ${seatNames[seat].en}’s counts`,
  ja: `${seatNames[seat].ja}の枚数を修正`,
});

interface MatProps {
  player: Player;
  /** The buttons below act for this player. */
  isActive: boolean;
  isNear: boolean;
  canEdit: boolean;
  onPick: () => void;
  onEdit: () => void;
  onCarry: (from: Zone, to: Zone) => void;
}

/** One player's piles. A tap on one and then on another moves a card. */
export function Mat(props: MatProps): JSX.Element {
  const [from, setFrom] = createSignal<Zone>();
  const climaxes = (zone: Zone): string => {
    if (zone === 'deck') return `CX${countOf(props.player, 'climaxes')}`;
    return zone === 'waiting' || zone === 'clock' ? climaxNote(climaxesIn(props.player, zone)) : '';
  };

  function tap(zone: Zone): void {
    const source = from();
    setFrom(source || !props.canEdit ? undefined : zone);
    if (source && source !== zone) props.onCarry(source, zone);
  }

  const pile = (zone: keyof typeof pileNames): JSX.Element => (
    <Pile
      player={props.player}
      zone={zone}
      note={climaxes(zone)}
      picked={from() === zone}
      isTarget={!!from() && from() !== zone}
      onClick={() => tap(zone)}
    />
  );

  return (
    <div
      class={styles.mat}
      data-near={props.isNear}
      data-active={props.isActive}
      onKeyDown={moveFocus}
    >
      <button
        type="button"
        class={styles.name}
        aria-pressed={ariaState(props.isActive)}
        onClick={() => props.onPick()}
      >
        {t(seatNames[props.player.seat])}
      </button>
      <For each={UPPER_PILES}>{pile}</For>
      <button
        type="button"
        aria-label={t(correctTitle(props.player.seat))}
        disabled={!props.canEdit}
        onClick={() => props.onEdit()}
      >
        <Pencil />
      </button>
      <For each={LOWER_PILES}>{pile}</For>
    </div>
  );
}

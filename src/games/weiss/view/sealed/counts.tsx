import type { JSX } from '@solidjs/web';
import { createMemo, For } from 'solid-js';
import { range } from '../../../../engine/lists';
import { type Card, isClimax } from '../../rules/cards';
import { climaxesIn } from '../../rules/counts';
import type { Player } from '../../rules/state';
import { CLOCK_SIZE } from '../../rules/vocabulary';
import { facesOf } from '../../rules/zones';
import { COLOUR_MARKS } from '../cards/glyphs';
import { climaxNote, Pile } from '../pile';
import type { SideProps } from './chair';
import styles from './counts.module.css';
import { clockTarget } from './taps';

const PILES = ['level', 'clock', 'stock', 'deck', 'waiting', 'hand'] as const;
type Shown = (typeof PILES)[number];

/** A player's piles at a glance. A tap shows the cards, or for the deck the odds. */
export function Counts(props: SideProps): JSX.Element {
  const player = createMemo(() => props.chair.state.players[props.seat]);
  const clock = createMemo(() => facesOf(player(), player().zones.clock));

  function tap(zone: Shown): void {
    const [chair, seat] = [props.chair, props.seat];
    const target = zone === 'clock' && clockTarget(chair, seat);
    if (target) target();
    else chair.setPeek(zone === 'deck' && !chair.state.result ? { odds: seat } : { seat, zone });
  }

  return (
    <div class={styles.counts}>
      <For each={PILES}>
        {(zone) => {
          const note = createMemo(() => noteOn(player(), zone));
          return (
            <Pile
              player={player()}
              zone={zone}
              note={note()}
              picture={zone === 'clock' && <Pips cards={clock()} />}
              isTarget={zone === 'clock' && !!clockTarget(props.chair, props.seat)}
              onClick={() => tap(zone)}
            />
          );
        }}
      </For>
    </div>
  );
}

function noteOn(player: Player, zone: Shown): string {
  if (zone === 'waiting') return climaxNote(climaxesIn(player, zone));
  const cards = zone === 'level' ? facesOf(player, player.zones.level) : [];
  return [...new Set(cards.map(({ colour }) => COLOUR_MARKS[colour]))].join('');
}

function Pips(props: { cards: Card[] }): JSX.Element {
  const mark = (card: Card | undefined): string =>
    card ? (isClimax(card) ? '!' : COLOUR_MARKS[card.colour]) : '';
  return (
    <span aria-hidden="true">
      <For each={range(CLOCK_SIZE)}>
        {(index) => (
          <span class={styles.pip} data-colour={props.cards[index]?.colour}>
            {mark(props.cards[index])}
          </span>
        )}
      </For>
    </span>
  );
}

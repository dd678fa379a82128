import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import { OpenHands } from '../../../../ui/cards/open-hands';
import type { BattleProps } from '../../../../ui/game-view';
import { seatNames } from '../../i18n/terms';
import type { Card } from '../../rules/cards';
import type { Weiss } from '../../rules/types';
import { type Seat, SEATS } from '../../rules/vocabulary';
import { CardFace, spokenCard } from '../cards/card';
import { CardDetails } from '../cards/card-details';

export function Hands(props: BattleProps<Weiss>): JSX.Element {
  function handOf(seat: Seat): (Card | undefined)[] {
    const { deck, zones } = props.battle.state.players[seat];
    return zones.hand.map((handle) => props.battle.sight().face(deck, handle));
  }
  return (
    <Show when={!props.battle.state.paper}>
      <OpenHands
        hands={SEATS.toReversed().map((seat) => ({ whose: seatNames[seat], cards: handOf(seat) }))}
        spoken={spokenCard}
        Face={CardFace}
        Details={CardDetails}
      />
    </Show>
  );
}

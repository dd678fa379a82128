import type { JSX } from '@solidjs/web';
import { createSignal, Show } from 'solid-js';
import { Button } from '../../../../ui/button';
import { Ask, ButtonRow } from '../../../../ui/cards/dock';
import { listFits } from '../../../../engine/secrets/deck';
import { Problem } from '../../../../engine/text';
import type { PlayableDeck } from '../../content/samples';
import type { Seat } from '../../rules/vocabulary';
import { DeckPicker } from '../decks/deck-picker';
import type { Chair } from './chair';

const say = {
  choose: { en: 'Choose a deck', ja: 'デッキを選ぶ' },
  first: {
    en: 'Your list is sealed: it stays on this phone until the end.',
    ja: 'デッキは封印され、終了までこの端末から出ません。',
  },
  lost: {
    en: 'This phone does not have this seat’s hidden cards. Load the same deck to play on.',
    ja: 'この端末には、この席の非公開カードがありません。同じデッキを読み込むと続けられます。',
  },
  unfit: {
    en: 'That deck lacks a card that is already face up.',
    ja: 'そのデッキには、公開済みのカードが足りません。',
  },
};

/** Before the deal, or after a takeover. */
export function DeckChoice(props: { chair: Chair; seat: Seat }): JSX.Element {
  const isDealt = (): boolean => props.chair.state.players[props.seat].deck.seal !== '';
  const [picks, setPicks] = createSignal(false);

  function pick({ cards }: PlayableDeck): void {
    const { battle, state } = props.chair;
    if (isDealt() && !listFits(state.players[props.seat].deck, cards)) throw new Problem(say.unfit);
    const seal = battle.seal(props.seat, cards);
    battle.act(props.seat, { type: isDealt() ? 'reseal' : 'deck', seal });
  }

  return (
    <>
      <Ask text={isDealt() ? say.lost : say.first} />
      <ButtonRow battle={props.chair.battle}>
        <Button label={say.choose} tone="primary" onClick={() => setPicks(true)} />
      </ButtonRow>
      <Show when={picks()}>
        <DeckPicker title={say.choose} onPick={pick} onClose={() => setPicks(false)} />
      </Show>
    </>
  );
}

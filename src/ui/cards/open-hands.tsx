import type { JSX } from '@solidjs/web';
import { type Component, createSignal, For, Show } from 'solid-js';
import type { Name } from '../../engine/text';
import { OpenHand } from '../open-hand';
import { Sheet } from '../sheet';
import { CardButton } from './card';

interface OpenHandsProps<Card> {
  /** In the order that the board has them, top to bottom. A card that is not known is undefined. */
  hands: { whose: Name; cards: (Card | undefined)[] }[];
  spoken: (card: Card) => string;
  Face: Component<{ card: Card | undefined }>;
  Details: Component<{ card: Card }>;
}

/** Both hands, beneath the board of a replay. A tap shows a card in full. */
export function OpenHands<Card extends { name: Name }>(props: OpenHandsProps<Card>): JSX.Element {
  const [studied, setStudied] = createSignal<Card>();
  const labelOf = (card: Card | undefined): string | undefined => card && props.spoken(card);
  return (
    <>
      <For keyed={false} each={props.hands}>
        {(hand) => (
          <OpenHand whose={hand().whose}>
            <For keyed={false} each={hand().cards}>
              {(card) => (
                <CardButton label={labelOf(card())} onClick={() => setStudied(card)}>
                  <props.Face card={card()} />
                </CardButton>
              )}
            </For>
          </OpenHand>
        )}
      </For>
      <Show when={studied()} keyed>
        {(card) => (
          <Sheet title={card.name} onClose={() => setStudied(undefined)}>
            <props.Details card={card} />
          </Sheet>
        )}
      </Show>
    </>
  );
}

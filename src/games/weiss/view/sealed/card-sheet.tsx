import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import { keepLabel } from '../../../../ui/library/store';
import { Button } from '../../../../ui/button';
import { Sheet } from '../../../../ui/sheet';
import type { Text } from '../../../../engine/text';
import type { Action } from '../../rules/actions';
import type { Card } from '../../rules/cards';
import { refuse } from '../../rules/legal';
import { abilitiesOf, powerOf, soulOf } from '../../rules/queries';
import { characterOf, type Ref } from '../../rules/state';
import { CardDetails } from '../cards/card-details';
import { keepCard } from '../decks/set';
import { CardTools } from './card-tools';
import type { Chair } from './chair';

const say = {
  use: { en: 'Use', ja: '使う' },
  open: { en: 'Run by hand', ja: '手動で解決' },
  queue: { en: 'It has fired', ja: '待機させる' },
  openCard: { en: 'Use this card by hand', ja: 'このカードを手動で使う' },
};

interface CardSheetProps {
  chair: Chair;
  of: Ref;
  onClose: () => void;
}

/** A card in full, with all that its owner can do with it. One that cannot be seen has no sheet. */
export const CardSheet = (props: CardSheetProps): JSX.Element => (
  <Show when={props.chair.faceOf(props.of)}>{(card) => <SeenCard {...props} card={card()} />}</Show>
);

function SeenCard(props: CardSheetProps & { card: Card }): JSX.Element {
  const now = (): { power: number; soul: number } | undefined => {
    const { state } = props.chair;
    const character = characterOf(state, props.of.seat, props.of.card);
    return character && { power: powerOf(state, character), soul: soulOf(state, character) };
  };
  const close = (): void => props.chair.setPeek(undefined);
  const isMine = (): boolean => props.chair.isSeated() && props.of.seat === props.chair.me();

  function Offer(offer: { label: Text; action: Action; isMain?: boolean }): JSX.Element {
    const isOpen = (): boolean =>
      isMine() &&
      (offer.action.type === 'queue' || !!props.chair.task()) &&
      (offer.isMain === true || !refuse(props.chair.state, props.of.seat, offer.action));
    return (
      <Show when={isOpen()}>
        <Button
          class="grow"
          label={offer.label}
          tone={offer.isMain ? 'primary' : undefined}
          onClick={() => props.chair.act(offer.action) && close()}
        />
      </Show>
    );
  }

  return (
    <Sheet title={props.card.name} onClose={props.onClose}>
      <Show when={props.chair.open()}>
        <CardTools chair={props.chair} of={props.of} />
      </Show>
      <CardDetails
        card={props.card}
        now={now()}
        abilities={abilitiesOf(props.chair.state, props.of, props.card)}
        buttonsFor={({ kind, script }, ability) => {
          const { card } = props.of;
          const isUsable =
            kind === 'act' &&
            !!now() &&
            script?.backup === undefined &&
            props.chair.task() === 'main';
          return (
            <div class="row">
              {isUsable && <Offer label={say.use} action={{ type: 'use', card, ability }} isMain />}
              {!script && !isUsable && (
                <Offer label={say.open} action={{ type: 'open', card, ability }} />
              )}
              {!script && kind !== 'act' && (
                <Offer label={say.queue} action={{ type: 'queue', card, ability }} />
              )}
            </div>
          );
        }}
      />
      <Offer label={say.openCard} action={{ type: 'open', card: props.of.card }} />
      <Button label={keepLabel} tone="quiet" onClick={() => keepCard(props.card)} />
    </Sheet>
  );
}

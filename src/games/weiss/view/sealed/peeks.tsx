import type { JSX } from '@solidjs/web';
import { createSignal, For, Show, untrack } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { Spread } from '../../../../ui/cards/card';
import { Sheet } from '../../../../ui/sheet';
import { pileLabel } from '../../i18n/terms';
import type { Card } from '../../rules/cards';
import type { Ref } from '../../rules/state';
import { isPublic, type Seat, type Zone } from '../../rules/vocabulary';
import { WeissCard } from '../cards/card';
import { OddsSheet } from '../odds/odds-sheet';
import { CardSheet } from './card-sheet';
import type { Chair, Peek } from './chair';
import { StepsSheet } from './steps-sheet';

const empty = { en: 'There are no cards here.', ja: 'ここにカードはありません。' };

/** The sheet that a tap on the board has opened. */
export function Peeks(props: { chair: Chair }): JSX.Element {
  const chair = untrack(() => props.chair);
  const close = (): void => chair.setPeek(undefined);

  function sheetFor(peek: Peek): JSX.Element {
    if (peek === 'steps') return <StepsSheet chair={chair} />;
    if ('odds' in peek) {
      return (
        <OddsSheet state={chair.state} sight={chair.sight()} defender={peek.odds} onClose={close} />
      );
    }
    if ('zone' in peek) return <ZoneSheet chair={chair} {...peek} onClose={close} />;
    return <CardSheet chair={chair} of={peek.card} onClose={close} />;
  }

  return (
    <Show when={props.chair.peek()} keyed>
      {sheetFor}
    </Show>
  );
}

function ZoneSheet(props: {
  chair: Chair;
  seat: Seat;
  zone: Zone;
  onClose: () => void;
}): JSX.Element {
  const [studied, setStudied] = createSignal<Ref>();
  const cards = (): number[] => props.chair.state.players[props.seat].zones[props.zone];
  // Cards that were seen on their way into a hidden pile are still face down there.
  const faceOf = (card: number): Card | undefined => {
    const isOwnHand = props.zone === 'hand' && props.seat === props.chair.me();
    const isFaceUp = isPublic(props.zone) || isOwnHand || props.chair.state.result;
    return isFaceUp ? props.chair.faceOf({ seat: props.seat, card }) : undefined;
  };
  return (
    <Sheet title={pileLabel(props.seat, props.zone, cards().length)} onClose={props.onClose}>
      <Show when={cards().length > 0} fallback={<p class="hint">{t(empty)}</p>}>
        <Spread>
          <For each={cards()}>
            {(card) => (
              <WeissCard
                card={faceOf(card)}
                onClick={() => faceOf(card) && setStudied({ seat: props.seat, card })}
              />
            )}
          </For>
        </Spread>
      </Show>
      <Show when={studied()} keyed>
        {(ref) => <CardSheet chair={props.chair} of={ref} onClose={() => setStudied(undefined)} />}
      </Show>
    </Sheet>
  );
}

import type { JSX } from '@solidjs/web';
import { createMemo, createSignal, For, Show, untrack } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import { ariaState } from '../../../ui/aria';
import { moveFocus } from '../../../ui/keyboard';
import { Button } from '../../../ui/button';
import { addGestures } from '../../../ui/gestures';
import { PrivacyScreen } from '../../../ui/privacy-screen';
import { Sheet } from '../../../ui/sheet';
import { describeCard } from '../i18n/effects';
import { terms } from '../i18n/terms';
import type { Card } from '../rules/cards';
import { CardDetail, CardFace, cardLabel } from './card';
import styles from './hand.module.css';
import type { Turn } from './turn';

const keepOpen = { en: 'Never hide', ja: '今後隠さない' };

/** The cards of the character whom this phone plays next. */
export function Hand(props: { turn: Turn }): JSX.Element {
  const turn = untrack(() => props.turn);
  const [inspected, setInspected] = createSignal<Card>();

  return (
    <>
      <Show
        when={!turn.privacy.isHandHidden()}
        fallback={
          <PrivacyScreen whose={terms.gm} onReveal={turn.privacy.reveal}>
            <Button label={keepOpen} onClick={turn.privacy.disable} />
          </PrivacyScreen>
        }
      >
        <div data-mine={turn.isMine()} class={styles.cards} onKeyDown={moveFocus}>
          <For keyed={false} each={turn.cards()}>
            {(card, slot) => {
              const isPlayable = createMemo(() => !turn.refusalOf(slot));
              const label = createMemo(() => cardLabel(card()));
              const gestures = {
                onLongPress: () => setInspected(card()),
                onDragStart: () => turn.choose(slot),
              };
              return (
                <button
                  ref={(element) => addGestures(element, gestures)}
                  type="button"
                  aria-pressed={ariaState(turn.slot() === slot)}
                  data-playable={isPlayable()}
                  data-next={isPlayable() && !turn.card()}
                  onClick={() => turn.choose(turn.slot() === slot ? undefined : slot)}
                >
                  <CardFace card={card()} />
                  <span class={styles.text} aria-hidden="true">
                    {textOf(card())}
                  </span>
                  <span class="spoken">{label()}</span>
                </button>
              );
            }}
          </For>
        </div>
      </Show>

      <Show when={!turn.privacy.isHandHidden() && inspected()}>
        {(card) => (
          <Sheet title={card().name} onClose={() => setInspected(undefined)}>
            <CardDetail card={card()} />
          </Sheet>
        )}
      </Show>
    </>
  );
}

const textOf = (card: Card | undefined): string | undefined => card && t(describeCard(card));

import type { JSX } from '@solidjs/web';
import { createMemo, For, Match, Show, Switch, untrack } from 'solid-js';
import { Button } from '../../../../ui/button';
import { Ask, ButtonRow } from '../../../../ui/cards/dock';
import { PrivacyScreen } from '../../../../ui/privacy-screen';
import { UndoButtons } from '../../../../ui/undo-buttons';
import { seatNames } from '../../i18n/terms';
import { holderOf } from '../../rules/phases';
import { isSeat, otherSeat, type Seat } from '../../rules/vocabulary';
import { OddsButton } from '../odds/odds-sheet';
import type { Chair } from './chair';
import { DeckChoice } from './deck-choice';
import { Hand } from './hand';
import { noCounter, offersFor } from './offers';
import { Question } from './question';

const say = {
  choosing: { en: 'Your opponent is choosing a deck.', ja: '相手がデッキを選んでいます。' },
  invite: {
    en: 'Tap Invite to bring your opponent in. The cards are dealt once both decks are chosen.',
    ja: '「招待」から相手を呼んでください。両者がデッキを選ぶと配られます。',
  },
};

export function SealedDock(props: { chair: Chair }): JSX.Element {
  const chair = untrack(() => props.chair);
  const { battle, state } = chair;
  const offered = createMemo(() => offersFor(chair));
  const lacksDeck = (): Seat | undefined =>
    battle
      .mySeats()
      .filter(isSeat)
      .find((seat) => !battle.sight().opening(state.players[seat].seal ?? ''));
  const isCounterStep = (): boolean =>
    state.phase === 'counter' && !battle.question() && !state.open && !holderOf(state);

  return (
    <Switch
      fallback={
        <>
          <Ask text={offered().ask} />
          <Hand chair={chair} />
          <ButtonRow battle={battle}>
            <For keyed={false} each={offered().offers}>
              {(offer) => (
                <Button
                  label={offer().label}
                  tone={offer().isMain ? 'primary' : undefined}
                  guarded
                  onClick={() => offer().run()}
                />
              )}
            </For>
            <Show when={chair.held().length === 0}>
              <OddsButton
                iconOnly
                onClick={() => chair.setPeek({ odds: otherSeat(state.active) })}
              />
            </Show>
          </ButtonRow>
        </>
      }
    >
      <Match when={lacksDeck()}>{(seat) => <DeckChoice chair={chair} seat={seat()} />}</Match>
      <Match when={state.phase === 'decks'}>
        <Ask text={battle.playerName(otherSeat(chair.me())) ? say.choosing : say.invite} />
      </Match>
      <Match when={chair.privacyScreenSeat()} keyed>
        {(seat) => (
          <PrivacyScreen whose={seatNames[seat]} onReveal={() => chair.phoneHolder.claim(seat)}>
            <Show when={isCounterStep()}>
              <Button label={noCounter} onClick={() => battle.act(seat, { type: 'pass' })} />
            </Show>
            <Show when={battle.canUndo() || battle.canRedo()}>
              <UndoButtons battle={battle} />
            </Show>
          </PrivacyScreen>
        )}
      </Match>
      <Match when={chair.question()} keyed>
        {(question) => <Question chair={chair} question={question} />}
      </Match>
    </Switch>
  );
}

import type { JSX } from '@solidjs/web';
import { Show, untrack } from 'solid-js';
import type { Seat } from '../engine/ruleset';
import { en, ja, joinNames, type Name, type Text } from '../engine/text';
import { t } from './i18n/translate';
import { words } from './i18n/words';
import { ariaState } from './aria';
import { Button } from './button';
import { createFresh } from './fresh';
import { type PhoneHolder, PhoneHolderContext } from './phone-holder';
import { Sheet } from './sheet';

const messages = {
  title: (mover: Name): Text => ({ en: `${en(mover)} moved last`, ja: `直前の手：${ja(mover)}` }),
  passPhone: (mover: Name): Text => ({
    en: `Pass the phone: ${en(mover)} must agree to an undo.`,
    ja: `端末を渡してください。取り消すには${ja(mover)}の同意が必要です。`,
  }),
  undoLastMove: (mover: Name): Text => ({
    en: `Undo ${en(mover)}’s last move`,
    ja: `${ja(mover)}の最後の手を取り消す`,
  }),
  laterMoves: (movers: Name): Text => ({
    en: `This also takes back every later move of ${en(movers)}:`,
    ja: `次のボタンは、その後の${ja(movers)}の手もすべて取り消します。`,
  }),
};

/** Gives a game's undo buttons and sheets the phone's holder, and asks for consent to an undo. */
export function PhoneHolderProvider(props: {
  holder: PhoneHolder;
  children: JSX.Element;
}): JSX.Element {
  const holder = untrack(() => props.holder);
  return (
    <PhoneHolderContext value={holder}>
      {props.children}
      <Show when={holder.consentSeat()} keyed>
        {(lastMover) => <UndoConsentSheet holder={holder} lastMover={lastMover} />}
      </Show>
    </PhoneHolderContext>
  );
}

function UndoConsentSheet(props: { holder: PhoneHolder; lastMover: Seat }): JSX.Element {
  const { battle, askedSeat, closeConsent } = untrack(() => props.holder);
  const isFresh = createFresh();
  /** The asked side's own last mover, and then everyone who has moved since. */
  const getUndoneSeats = (): Seat[] =>
    battle
      .getUndoneSeats(askedSeat()?.id)
      .flatMap((seatId) => battle.seats().filter(({ id }) => id === seatId));
  const getOtherNames = (own: Seat): Name =>
    joinNames(getUndoneSeats().flatMap(({ side, name }) => (side === own.side ? [] : [name])));

  const UndoButton = (button: { seat: Seat; isPrimary?: boolean }): JSX.Element => (
    <Button
      label={messages.undoLastMove(button.seat.name)}
      tone={button.isPrimary ? 'primary' : undefined}
      aria-disabled={ariaState(isFresh())}
      onClick={() => !isFresh() && battle.undo(button.seat.id) && closeConsent()}
    />
  );

  return (
    <Sheet title={messages.title(props.lastMover.name)} onClose={closeConsent}>
      <p>{t(messages.passPhone(props.lastMover.name))}</p>
      <UndoButton seat={props.lastMover} isPrimary />
      <Show when={getUndoneSeats()[0]}>
        {(own) => (
          <>
            <p class="hint">{t(messages.laterMoves(getOtherNames(own())))}</p>
            <UndoButton seat={own()} />
          </>
        )}
      </Show>
      <Button label={words.cancel} onClick={closeConsent} />
    </Sheet>
  );
}

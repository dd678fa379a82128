import type { JSX } from '@solidjs/web';
import { createMemo, For, Match, Show, Switch, untrack } from 'solid-js';
import { ariaState } from '../../../../ui/aria';
import { createFresh } from '../../../../ui/fresh';
import { Button, type ButtonProps } from '../../../../ui/button';
import { Tray } from '../../../../ui/cards/card';
import { Ask, ButtonRow, type DueEffect, DueEffects } from '../../../../ui/cards/dock';
import { toast } from '../../../../ui/toast';
import type { ChoiceQuestion } from '../../../../engine/match/question';
import { headed } from '../../../../engine/phrasing';
import type { Text } from '../../../../engine/text';
import { answers, asks } from '../../i18n/asks';
import { seatNames } from '../../i18n/terms';
import type { Cost } from '../../rules/script';
import { type Effect, faceOf, isSame, type Ref } from '../../rules/state';
import type { Prompt } from '../../rules/types';
import { isSeat, type Seat } from '../../rules/vocabulary';
import { WeissCard } from '../cards/card';
import type { Chair } from './chair';
import { Hand } from './hand';
import { isHeld, toggleHeld } from './taps';

const say = {
  position: { en: 'Tap a position.', ja: '枠をタップしてください。' },
  next: { en: 'Which ability comes next?', ja: '次に解決する能力は？' },
  fired: {
    en: 'Tap it if it applies now.',
    ja: '今使うならタップして解決。',
  },
  goOn: { en: 'No, go on', ja: '使わずに進む' },
  unfit: { en: 'That card does not fit.', ja: 'そのカードは選べません。' },
  showHand: (seat: Seat): Text => ({
    en: `${seatNames[seat].en}’s hand`,
    ja: `${seatNames[seat].ja}の手札`,
  }),
  choose: (picked: number, most: number): Text =>
    most > 1
      ? { en: `Choose (${picked} of ${most})`, ja: `決定（${picked}/${most}）` }
      : { en: 'Choose', ja: '決定' },
  pay: ({ stock }: Cost): Text =>
    stock
      ? {
          en: `Pay the cost, with ${stock} stock?`,
          ja: `コスト（ストック${stock}枚）を払いますか？`,
        }
      : { en: 'Pay the cost?', ja: 'コストを払いますか？' },
};

function askOf({ prompt, least }: ChoiceQuestion<Prompt>): Text {
  if ('ask' in prompt) return prompt.ask;
  if (prompt.kind === 'waiting') return least > 0 ? say.next : say.fired;
  if (prompt.kind === 'may') return prompt.cost ? say.pay(prompt.cost) : asks.may;
  return say.position;
}

interface QuestionProps {
  chair: Chair;
  question: ChoiceQuestion<Prompt>;
}

/** One question, in the dock. It is made anew for the next. */
export function Question(props: QuestionProps): JSX.Element {
  const { chair, question } = untrack(() => ({ ...props }));
  const { battle } = chair;
  const { prompt, seat, least, most } = question;
  const cards = 'cards' in prompt ? (prompt.cards ?? []) : [];
  const options =
    prompt.kind === 'may' ? [answers.no, answers.yes] : 'options' in prompt ? prompt.options : [];
  const optionOf = (ref: Ref): number => cards.findIndex((other) => isSame(other, ref));
  const suits = (ref: Ref): boolean => question.suits?.(optionOf(ref), chair.sight()) ?? true;

  // A searched deck is sorted, so that its order means nothing.
  const sorted = createMemo(() => {
    const keyed = cards.map((ref) => ({
      ref,
      key: `${Number(!suits(ref))}${chair.faceOf(ref)?.code ?? ''}`,
    }));
    return keyed
      .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
      .map(({ ref }) => ref);
  });
  const ask = (): Text => {
    const text = askOf(question);
    const who = isSeat(seat) && battle.mySeats().length > 1 ? seatNames[seat] : undefined;
    return who ? headed(who, text) : text;
  };
  const describe = ({ seat, source, ability }: Effect): DueEffect => ({
    name: (source === undefined ? undefined : chair.faceOf({ seat, card: source }))?.name ?? '',
    text: ability?.text ?? '',
  });
  // Everyone has seen these cards, so a slip gives nothing away and one tap is enough.
  const isOneTap =
    prompt.kind === 'cards' &&
    most === 1 &&
    untrack(() => cards.every((ref) => faceOf(chair.state, ref)));

  // The next question's buttons appear under the same thumb, so a double tap must not reach them.
  const isNew = createFresh();
  const answer = (options: number[]): boolean => !isNew() && battle.answer(options);
  const answering = (options: number[]): Pick<ButtonProps, 'aria-disabled' | 'onClick'> => ({
    'aria-disabled': ariaState(isNew()),
    onClick: () => answer(options),
  });

  function tap(ref: Ref): void {
    if (prompt.kind !== 'cards') chair.setPeek({ card: ref });
    else if (!suits(ref)) toast(say.unfit);
    else if (isOneTap) answer([optionOf(ref)]);
    else toggleHeld(chair, ref, most);
  }

  return (
    <>
      <Ask text={ask()} />
      <div
        role="group"
        aria-disabled={ariaState(isNew() && (isOneTap || prompt.kind === 'waiting'))}
      >
        <Switch fallback={<Hand chair={chair} />}>
          <Match when={prompt.kind === 'waiting' && prompt.effects}>
            {(effects) => (
              <DueEffects effects={effects().map(describe)} onPick={(index) => answer([index])} />
            )}
          </Match>
          <Match when={cards.length > 0}>
            <Tray>
              <For each={sorted()}>
                {(ref) => (
                  <WeissCard
                    card={chair.faceOf(ref)}
                    picked={isHeld(chair, ref)}
                    dim={!suits(ref)}
                    onClick={() => tap(ref)}
                    onStudy={() => chair.setPeek({ card: ref })}
                  />
                )}
              </For>
            </Tray>
          </Match>
        </Switch>
      </div>
      <ButtonRow battle={battle}>
        <Show when={cards.length === 0 && options.length > 0 && chair.concealedSeat()}>
          {(asked) => (
            <Button
              label={say.showHand(asked())}
              aria-disabled={ariaState(isNew())}
              onClick={() => isNew() || chair.phoneHolder.claim(asked())}
            />
          )}
        </Show>
        <For each={options}>
          {(label, index) => (
            <Button
              label={label}
              tone={label === answers.yes ? 'primary' : undefined}
              {...answering([index()])}
            />
          )}
        </For>
        <Show when={least === 0}>
          <Button label={prompt.kind === 'waiting' ? say.goOn : answers.none} {...answering([])} />
        </Show>
        <Show when={prompt.kind === 'cards' && !isOneTap}>
          <Button
            label={say.choose(chair.held().length, most)}
            tone="primary"
            disabled={chair.held().length < Math.max(least, 1)}
            onClick={() => battle.answer(chair.held().map(optionOf))}
          />
        </Show>
      </ButtonRow>
    </>
  );
}

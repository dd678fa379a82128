import type { JSX } from '@solidjs/web';
import { createEffect, createMemo, createSignal, For, Show, untrack } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import type { BattleProps } from '../../../../ui/game-view';
import type { Text } from '../../../../engine/text';
import { asks } from '../../i18n/asks';
import { flipQuestion, instructionFor } from '../../i18n/guide';
import { deduced } from '../../i18n/how-to-play';
import { seatNames } from '../../i18n/terms';
import type { Event, Weiss } from '../../rules/types';
import { isSeat, type Seat, SEATS } from '../../rules/vocabulary';
import styles from './paper.module.css';

const say = {
  title: { en: 'What to do', ja: '次の手順' },
  idle: {
    en: 'Tap a name for who acts, and then what they do. Tap one pile and then another to move a card.',
    ja: '名前をタップして行動する側を選び、下のボタンで操作します。置場を2つ続けてタップすると1枚動かせます。',
  },
  open: {
    en: 'Enter each step of the effect, and then finish it.',
    ja: '効果の手順を入力し、終わったら解決を終えます。',
  },
  owed: {
    en: 'Finish the effect first. Then comes the penalty card.',
    ja: '先に効果を最後まで解決します。ペナルティはその後です。',
  },
};

interface Line {
  kind: string;
  seat: Seat;
  text: Text;
}

/** What the last tap led to, in order, and then what is asked next. */
export function Guide(props: BattleProps<Weiss>): JSX.Element {
  const battle = untrack(() => props.battle);
  const { state } = battle;
  const [events, setEvents] = createSignal<Event[]>([]);
  battle.onEvents(setEvents);
  createEffect(battle.canRedo, (isUndone) => {
    if (isUndone) setEvents([]);
  });

  const next = (): Line | undefined => {
    const question = battle.question();
    if (question?.kind === 'choice' && isSeat(question.seat)) {
      const { prompt, seat } = question;
      const text =
        prompt.kind === 'flip' ? flipQuestion(prompt) : 'ask' in prompt ? prompt.ask : asks.may;
      return { kind: 'next', seat, text };
    }
    const owes = SEATS.some((seat) => state.players[seat].refreshPoints > 0);
    return state.open && { kind: 'next', seat: state.open.seat, text: owes ? say.owed : say.open };
  };
  const lines = createMemo(() => [
    ...events().flatMap((event): Line[] => {
      const text = instructionFor(event);
      return text && 'seat' in event ? [{ kind: event.type, seat: event.seat, text }] : [];
    }),
    ...[next() ?? []].flat(),
  ]);

  return (
    <section class={styles.guide} aria-label={t(say.title)} aria-live="polite" tabindex="0">
      <div>
        <ol>
          <For each={lines()}>
            {(line, index) => (
              <li data-kind={line.kind}>
                <Show when={lines()[index() - 1]?.seat !== line.seat}>
                  <b>{t(seatNames[line.seat])} </b>
                </Show>
                <span>{t(line.text)}</span>
              </li>
            )}
          </For>
        </ol>
        <Show when={lines().length === 0 && !state.result}>
          <p>{t(say.idle)}</p>
        </Show>
        <Show when={state.refresh === 'current' && lines().some(({ kind }) => kind === 'refresh')}>
          <p>{t(deduced)}</p>
        </Show>
      </div>
    </section>
  );
}

import type { JSX } from '@solidjs/web';
import { createMemo, For, Show, untrack } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import type { Name, Text } from '../../../../engine/text';
import { summaryOf } from '../../i18n/card-text';
import { placeNames } from '../../i18n/terms';
import type { Card } from '../../rules/cards';
import { dueFor } from '../../rules/check-timing';
import { type Effect, inTurnOrder, type Ref } from '../../rules/state';
import { facesOf } from '../../rules/zones';
import { Token } from '../cards/card';
import styles from './middle.module.css';
import type { Chair } from './chair';
import { createFlips, delayOf } from './flips';

const say = {
  byHand: { en: 'Resolving by hand', ja: '手動で解決中' },
  waiting: (count: number): Text => ({ en: `${count}\nwaiting`, ja: `待機中\n${count}` }),
};

interface Reading {
  card?: Ref;
  title?: Name;
  text: Name;
}

/** Between the stages: the cards being flipped, what is resolving and what waits. */
export function Middle(props: { chair: Chair }): JSX.Element {
  const chair = untrack(() => props.chair);
  const { state, battle } = chair;
  const flips = createFlips(battle);

  const about = (card: Ref | undefined, text?: Name): Reading => {
    const face = card && chair.faceOf(card);
    const whole =
      face && (face.abilities.map((ability) => t(ability.text)).join(' ') || summaryOf(face));
    return { card, title: face?.name, text: text ?? whole ?? say.byHand };
  };
  const effect = (): Effect | undefined => {
    const question = battle.question();
    const prompt = question?.kind === 'choice' ? question.prompt : undefined;
    return (prompt && 'effect' in prompt ? prompt.effect : undefined) ?? state.open;
  };
  const reading = createMemo(() => {
    const [held, now] = [chair.held().at(-1), effect()];
    if (held) return about(held);
    const source = now?.source === undefined ? undefined : { seat: now.seat, card: now.source };
    return now && about(source, now.ability?.text);
  });
  const resolving = createMemo(() =>
    inTurnOrder(state).flatMap((player) => facesOf(player, player.zones.resolution)),
  );
  const waiting = createMemo(
    () => inTurnOrder(state).flatMap((player) => dueFor(state, player)).length,
  );

  return (
    <div class={styles.middle}>
      <div class={styles.strip} role="group" aria-label={t(placeNames.resolution)}>
        <Show when={!reading() && resolving().length === 0}>
          <For each={flips()}>
            {(group) => (
              <span class={styles.group} data-kind={group.kind}>
                <For each={group.cards}>
                  {(card, index) => <Flipped card={card} delay={delayOf(group, index())} />}
                </For>
                <b style={{ '--delay': delayOf(group, group.cards.length) }}>{t(group.caption)}</b>
              </span>
            )}
          </For>
        </Show>
        <Show when={resolving().length > 0}>
          <span class={styles.group}>
            <For each={resolving()}>{(card) => <Flipped card={card} />}</For>
          </span>
        </Show>
        <Show when={reading()}>
          {(now) => (
            <button
              type="button"
              class={styles.reading}
              onClick={() => {
                const { card } = now();
                if (card) chair.setPeek({ card });
              }}
            >
              <span>
                <b>{t(now().title ?? '')}</b> {t(now().text)}
              </span>
            </button>
          )}
        </Show>
        <Show when={waiting() > 0}>
          <span class={styles.group}>
            <b>{t(say.waiting(waiting()))}</b>
          </span>
        </Show>
      </div>
    </div>
  );
}

function Flipped(props: { card: Card; delay?: string }): JSX.Element {
  return (
    <span
      class={styles.flipped}
      role="img"
      aria-label={t(props.card.name)}
      style={{ '--delay': props.delay }}
    >
      <Token card={props.card} />
    </span>
  );
}

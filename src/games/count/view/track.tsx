import type { JSX } from '@solidjs/web';
import { createMemo, For, Show, untrack } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import { Token } from '../../../ui/board/token';
import { range } from '../../../engine/lists';
import { joinNames, type Text } from '../../../engine/text';
import { getDisplayName } from '../rules/names';
import { byTurn } from '../rules/stack';
import { type Combatant, isFighting } from '../rules/state';
import type { Scene } from './scene';
import { layOut } from './track-layout';
import styles from './track.module.css';

const say = {
  count: { en: 'Count', ja: 'カウント' },
  order: (count: number, names: Text): Text => ({
    en: `Count ${count}. Still to act: ${names.en}.`,
    ja: `カウント${count}。行動順：${names.ja}。`,
  }),
};

/** The count track: who acts when, and where the chosen card would put its user. */
export function Track(props: { scene: Scene }): JSX.Element {
  const { turn, letterOf } = untrack(() => props.scene);
  const { state } = turn.battle;
  const fighters = createMemo(() => state.combatants.filter(isFighting));
  const ordered = createMemo(() => fighters().toSorted(byTurn));
  const top = createMemo(() =>
    Math.max(state.count, ...state.combatants.map((one) => one.actionValue)),
  );
  const ghost = createMemo(() => {
    const [user, card] = [turn.actor(), turn.card()];
    return user && card && { user, value: user.value - card.cost };
  });
  const layout = createMemo(() => {
    // The ghost would be the last to arrive, and so the first of its pile.
    const landing = ghost();
    return layOut(top(), state.count, landing ? [landing, ...ordered()] : ordered());
  });

  const summary = createMemo(() =>
    say.order(
      state.count,
      joinNames(ordered().flatMap((one) => (one.value > 0 ? getDisplayName(state, one) : []))),
    ),
  );

  function Marker(marker: { of: Combatant; at: { value: number } }): JSX.Element {
    const spot = createMemo(() => layout().tokens.get(marker.at));
    return (
      <span
        class={styles.piece}
        data-ghost={marker.at !== marker.of}
        data-acting={marker.at === turn.actor()}
        data-done={marker.at.value <= 0}
        style={{ translate: spot()?.translate, 'z-index': spot()?.layer }}
      >
        <Token of={marker.of} letter={letterOf(marker.of)} />
        <Show when={marker.at.value < 0}>
          <b class={styles.debt}>−{-marker.at.value}</b>
        </Show>
      </span>
    );
  }

  return (
    <div class={styles.track} role="img" aria-label={t(summary())}>
      <div class={styles.count}>
        <small>{t(say.count)}</small>
        <b>{state.count}</b>
      </div>
      <div
        class={styles.rail}
        style={{
          '--now': layout().ticks.get(state.count)?.left,
          '--zero': layout().ticks.get(0)?.left,
        }}
      >
        <For each={range(top() + 1)}>
          {(count) => (
            <span
              class={styles.tick}
              data-now={count === state.count}
              style={{ translate: `calc(${layout().ticks.get(count)?.left ?? '0px'} - 50%)` }}
            >
              {layout().ticks.get(count)?.isNumbered ? count : '·'}
            </span>
          )}
        </For>
        <For each={fighters()}>{(one) => <Marker of={one} at={one} />}</For>
        <Show when={ghost()} keyed>
          {(landing) => <Marker of={landing.user} at={landing} />}
        </Show>
      </div>
    </div>
  );
}

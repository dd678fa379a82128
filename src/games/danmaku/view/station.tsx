import type { JSX } from '@solidjs/web';
import { createEffect, createSignal, Match, Show, Switch } from 'solid-js';
import { scheduleTimeout } from '../../../ui/delay';
import { lacksSecret } from '../rules/moves';
import { Controls } from './controls';
import { Hand, type HandProps } from './hand';
import { Prompt, Redeal } from './prompt';
import { Accidents, Damage } from './recap';
import styles from './station.module.css';

/** Fingers still drum for a moment after a battle, and must not hit what appears under them. */
const SETTLE_MS = 500;

/** One player's hand and buttons. */
export function Station(props: HandProps): JSX.Element {
  const holdsSecret = (): boolean => {
    const { battle, duel } = props.arena;
    return !lacksSecret(duel, props.side, battle.sight([props.side]));
  };
  const showsHand = (): boolean => {
    const { phase } = props.arena.duel;
    if (phase.name !== 'effects') return phase.name !== 'floor';
    return phase.step === 'before' || !props.arena.isAwaited(props.side);
  };
  const [wasFighting, setWasFighting] = createSignal(false);
  createEffect(
    () => props.arena.fight(),
    (fight) =>
      fight ? void setWasFighting(true) : scheduleTimeout(SETTLE_MS, () => setWasFighting(false)),
  );

  return (
    <div
      class={styles.station}
      data-side={props.side}
      data-shared={props.arena.isShared()}
      data-settling={wasFighting() && !props.arena.fight()}
    >
      <Switch>
        <Match when={props.arena.duel.phase.name === 'check'}>
          <Accidents arena={props.arena} />
        </Match>
        <Match when={props.arena.duel.phase.name === 'damage'}>
          <Damage arena={props.arena} side={props.side} />
        </Match>
        <Match when={showsHand()}>
          <Hand {...props} />
        </Match>
      </Switch>
      <div class={styles.buttons}>
        <Show when={holdsSecret()} fallback={<Redeal {...props} />}>
          <Show when={props.arena.fight()} fallback={<Prompt {...props} />}>
            {(fight) => <Controls arena={props.arena} side={props.side} fight={fight()} />}
          </Show>
        </Show>
      </div>
    </div>
  );
}

import type { JSX } from '@solidjs/web';
import { type Accessor, createSignal, For, onCleanup } from 'solid-js';
import type { GameTypes } from '../../engine/ruleset';
import type { Name } from '../../engine/text';
import { t } from '../i18n/translate';
import type { Battle } from '../game-view';
import styles from './pops.module.css';

const SHOWN_MS = 1400;

/** A word or a number that shows briefly on the board. */
export interface Pop {
  /** The character or cell that it shows over, as the game numbers them. */
  over: number;
  text: Name;
  tone?: 'good' | 'bad';
}

export const healthPop = (over: number, change: number): Pop =>
  change > 0
    ? { over, text: `+${change}`, tone: 'good' }
    : { over, text: `−${-change}`, tone: 'bad' };

/** The pops of the latest move that had any. */
export function createPops<G extends GameTypes>(
  battle: Battle<G>,
  popFor: (event: G['event']) => Pop | undefined,
): Accessor<Pop[]> {
  const [pops, setPops] = createSignal<Pop[]>([]);
  let timer: number | undefined;
  onCleanup(() => clearTimeout(timer));
  battle.onEvents((events) => {
    const fresh = events.flatMap((event) => popFor(event) ?? []);
    if (fresh.length === 0) return;
    setPops(fresh);
    clearTimeout(timer);
    timer = window.setTimeout(() => setPops([]), SHOWN_MS);
  });
  return pops;
}

export function Pops(props: { of: readonly Pop[] | undefined; over: number }): JSX.Element {
  return (
    <span class={styles.pops} aria-hidden="true">
      <For each={props.of?.filter(({ over }) => over === props.over)}>
        {(pop) => <b data-tone={pop.tone}>{t(pop.text)}</b>}
      </For>
    </span>
  );
}

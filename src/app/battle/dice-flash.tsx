import type { JSX } from '@solidjs/web';
import { createSignal, For, onCleanup, Show, untrack } from 'solid-js';
import type { Step } from '../../engine/timeline/timeline';
import { Die } from '../../ui/die';
import styles from './dice-flash.module.css';
import type { LiveTable } from './live-table';

const SHOWN_MS = 1400;
const MOST_SHOWN = 12;

function facesOf({ entry: { body }, move, refusal }: Step): readonly number[] | undefined {
  return body?.type === 'roll' && !refusal ? (body.faces as number[]) : move?.rolled;
}

/** Shows everyone each roll for a moment. The status line says the same in words. */
export function DiceFlash(props: { live: LiveTable }): JSX.Element {
  const [faces, setFaces] = createSignal<readonly number[]>();
  let timer: number | undefined;
  onCleanup(() => clearTimeout(timer));
  untrack(() => props.live).onChange(({ steps }) => {
    const rolled = steps.map(facesOf).findLast(Boolean);
    if (!rolled) return;
    setFaces(rolled.slice(0, MOST_SHOWN));
    clearTimeout(timer);
    timer = window.setTimeout(() => setFaces(undefined), SHOWN_MS);
  });

  return (
    <Show when={faces()} keyed>
      {(shown) => (
        <div class={styles.flash} aria-hidden="true">
          <For each={shown}>{(face) => <Die face={face} />}</For>
        </div>
      )}
    </Show>
  );
}

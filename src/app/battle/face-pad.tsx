import type { JSX } from '@solidjs/web';
import { createSignal, For, Show } from 'solid-js';
import { range } from '../../engine/lists';
import type { Text } from '../../engine/text';
import { t } from '../../ui/i18n/translate';
import { words } from '../../ui/i18n/words';
import { Button } from '../../ui/button';
import { Die } from '../../ui/die';
import { DIGITS, EraseButton, Keypad } from '../../ui/keypad';

/** Up to this many sides, each face has a key of its own. */
const ONE_TAP_SIDES = 20;

const prompt = (sides: number): Text => ({
  en: `What did the D${sides} show?`,
  ja: `D${sides}の出目は？`,
});

/** Takes the faces of real dice, one die after another. */
export function FacePad(props: {
  sides: readonly number[];
  onDone: (faces: number[]) => void;
}): JSX.Element {
  const [faces, setFaces] = createSignal<number[]>([]);
  const [typed, setTyped] = createSignal('');
  const sides = (): number => props.sides[faces().length] ?? 0;
  const hasOneTap = (): boolean => sides() <= ONE_TAP_SIDES;

  function enter(face: number): void {
    const all = [...faces(), face];
    setTyped('');
    setFaces(all.length < props.sides.length ? all : []);
    if (all.length === props.sides.length) props.onDone(all);
  }

  function press(key: string): void {
    if (hasOneTap()) enter(Number(key));
    else if (Number(typed() + key) <= sides()) setTyped(typed() + key);
  }

  function erase(): void {
    if (typed()) setTyped(typed().slice(0, -1));
    else setFaces(faces().slice(0, -1));
  }

  return (
    <div class="stack" style={{ gap: '6px' }} role="group" aria-label={t(prompt(sides()))}>
      <div class="row wrap">
        <span class="grow hint">{t(prompt(sides()))}</span>
        <For keyed={false} each={props.sides}>
          {(_, die) => (
            <Die face={die === faces().length && typed() ? Number(typed()) : faces()[die]} />
          )}
        </For>
        <Show when={props.sides.length > 1 || !hasOneTap()}>
          <EraseButton onClick={erase} />
        </Show>
      </div>
      <Keypad
        keys={hasOneTap() ? range(sides()).map((face) => String(face + 1)) : DIGITS}
        onKey={press}
      >
        <Show when={!hasOneTap()}>
          <Button
            label={words.ok}
            tone="primary"
            disabled={!Number(typed())}
            onClick={() => enter(Number(typed()))}
          />
        </Show>
      </Keypad>
    </div>
  );
}

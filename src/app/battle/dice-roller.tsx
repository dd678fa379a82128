import type { JSX } from '@solidjs/web';
import { createSignal, For, Show } from 'solid-js';
import { parseRoll } from '../../engine/dice/roll';
import { words } from '../../ui/i18n/words';
import { preferences } from '../../ui/preferences';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/fields';
import { DIGITS, Keypad } from '../../ui/keypad';
import { Sheet } from '../../ui/sheet';
import { toastError } from '../../ui/toast';
import { FacePad } from './face-pad';
import { type LiveTable, told } from './live-table';

const COMMON = ['1D6', '2D6', '1D20', '1D100', 'D66'];
const KEYS = [...DIGITS, 'D', 'B', '+', '-', '>=', '<='];

const say = {
  notation: { en: 'Any roll', ja: 'ダイスの式' },
  roll: { en: 'Roll', ja: '振る' },
};

/** A roll outside the rules, for the whole table to see. */
export function DiceRoller(props: { live: LiveTable; onClose: () => void }): JSX.Element {
  const [typed, setTyped] = createSignal('');
  const [realSides, setRealSides] = createSignal<number[]>();

  function send(notation: string, faces?: number[]): void {
    if (told(props.live.table().roll(notation, faces))) props.onClose();
  }

  function roll(notation: string): void {
    setTyped(notation);
    try {
      if (preferences.realDice) setRealSides(parseRoll(notation).sides);
      else send(notation);
    } catch (error) {
      toastError(error);
    }
  }

  return (
    <Sheet title={words.dice} onClose={props.onClose}>
      <Show
        when={!realSides()}
        fallback={<FacePad sides={realSides() ?? []} onDone={(faces) => send(typed(), faces)} />}
      >
        <div class="row">
          <For each={COMMON}>
            {(common) => (
              <Button
                class="grow"
                style={{ padding: 0 }}
                label={common}
                onClick={() => roll(common)}
              />
            )}
          </For>
        </div>
        <form
          class="stack"
          onSubmit={(event) => {
            event.preventDefault();
            roll(typed());
          }}
        >
          <TextField
            label={say.notation}
            placeholder="2D6+3>=7"
            value={typed()}
            verbatim
            onChange={setTyped}
          />
          <Keypad
            keys={KEYS}
            onKey={(key) => setTyped(typed() + key)}
            onErase={() => setTyped(typed().slice(0, -1))}
          />
          <Button
            type="submit"
            class="sticky"
            label={say.roll}
            tone="primary"
            disabled={!typed().trim()}
          />
        </form>
      </Show>
    </Sheet>
  );
}

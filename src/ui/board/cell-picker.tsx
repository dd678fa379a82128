import type { JSX } from '@solidjs/web';
import { For, Show } from 'solid-js';
import type { Name } from '../../engine/text';
import { t } from '../i18n/translate';
import { ariaState } from '../aria';
import ground from './ground.module.css';
import { moveCellFocus } from '../keyboard';
import { type Figure, Token } from './token';

interface CellPickerProps {
  label: Name;
  columns: number;
  /** Row by row. */
  cells: readonly number[];
  walls: readonly number[];
  /** Without it, what is being picked is the walls. */
  picked?: readonly (number | undefined)[];
  nameOf: (cell: number) => Name;
  figureIn?: (cell: number) => Figure | undefined;
  onPick: (cell: number) => void;
}

/** A small map to point at, within a form. */
export function CellPicker(props: CellPickerProps): JSX.Element {
  return (
    <fieldset>
      <legend>{t(props.label)}</legend>
      <div class={ground.picker} style={{ '--columns': props.columns }} onKeyDown={moveCellFocus}>
        <For each={props.cells}>
          {(cell) => (
            <button
              type="button"
              class={`${ground.floor} ${ground.lights}`}
              aria-pressed={ariaState((props.picked ?? props.walls).includes(cell))}
              data-wall={props.walls.includes(cell)}
              data-light={props.picked?.includes(cell) ? 'chosen' : undefined}
              onClick={() => props.onPick(cell)}
            >
              <Show
                when={props.figureIn?.(cell)}
                fallback={
                  <span aria-hidden="true">
                    {!props.walls.includes(cell) && t(props.nameOf(cell))}
                  </span>
                }
              >
                {(figure) => <Token of={figure()} size={28} />}
              </Show>
              <span class="spoken">{t(props.nameOf(cell))}</span>
            </button>
          )}
        </For>
      </div>
    </fieldset>
  );
}

/** The walls with one more, or with this one gone. */
export const toggleCell = (walls: readonly number[], cell: number): number[] =>
  walls.includes(cell) ? walls.filter((wall) => wall !== cell) : [...walls, cell];

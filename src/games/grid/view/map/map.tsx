import type { JSX } from '@solidjs/web';
import { createEffect, createMemo, For, Show } from 'solid-js';
import ground from '../../../../ui/board/ground.module.css';
import { moveCellFocus } from '../../../../ui/keyboard';
import type { Pop } from '../../../../ui/board/pops';
import { type Cell, cellsOf, columnOf, rowOf } from '../../rules/board';
import type { State, Unit } from '../../rules/state';
import { unitsShown } from './contents';
import type { MapControl } from './control';
import { MapCell } from './map-cell';
import styles from './map.module.css';

export interface MapProps {
  state: State;
  control: MapControl;
  /** Over cells. */
  pops?: Pop[];
}

const centreOf = (cell: Cell): string => `${columnOf(cell) + 0.5},${rowOf(cell) + 0.5}`;

export function BattleMap(props: MapProps): JSX.Element {
  const occupants = createMemo(() => {
    const byCell = new Map<Cell, Unit[]>();
    for (const unit of unitsShown(props.state)) {
      byCell.set(unit.cell, [...(byCell.get(unit.cell) ?? []), unit]);
    }
    return byCell;
  });

  // Written after each render, so that a piece drawn in a new cell finds its old one here.
  const lastCells = new Map<number, Cell>();
  createEffect(
    () => [...occupants()].flatMap(([cell, units]) => units.map(({ id }) => ({ id, cell }))),
    (placed) => {
      lastCells.clear();
      for (const { id, cell } of placed) lastCells.set(id, cell);
    },
  );

  return (
    <div
      class={`${ground.ground} ${styles.map}`}
      style={{ '--rows': props.state.board.rows, '--columns': props.state.board.columns }}
      onKeyDown={moveCellFocus}
    >
      <For each={cellsOf(props.state.board)}>
        {(cell) => (
          <MapCell
            state={props.state}
            control={props.control}
            pops={props.pops}
            cell={cell}
            units={occupants().get(cell) ?? []}
            lastCells={lastCells}
          />
        )}
      </For>
      <Show when={props.control.route?.()}>
        {(route) => (
          <svg
            class={styles.route}
            viewBox={`0 0 ${props.state.board.columns} ${props.state.board.rows}`}
            preserveAspectRatio="none"
            aria-hidden="true"
          >
            <polyline points={[route().unit.cell, ...route().path].map(centreOf).join(' ')} />
          </svg>
        )}
      </Show>
    </div>
  );
}

import type { JSX } from '@solidjs/web';
import { createMemo, For, Show } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { DRAWINGS } from '../../../../ui/board/drawings';
import ground from '../../../../ui/board/ground.module.css';
import { Pops } from '../../../../ui/board/pops';
import { sided } from '../../../../ui/board/token';
import { addGestures } from '../../../../ui/gestures';
import { Glyph } from '../../../../ui/glyph';
import { en, ja, joinNames, type Name } from '../../../../engine/text';
import { type Cell, cellName, columnOf, isWall, rowName, rowOf } from '../../rules/board';
import { isHome } from '../../rules/deployment';
import { isActive, TEAMS, type Unit } from '../../rules/state';
import { spokenUnit } from '../condition';
import styles from './cell.module.css';
import { fieldsOver } from './contents';
import { FieldPatch } from './field-patch';
import type { MapProps } from './map';
import { Pile } from './pile';

const say = {
  wall: { en: 'wall', ja: '壁' },
  field: (name: Name): Name => ({ en: `field ${en(name)}`, ja: `フィールド「${ja(name)}」` }),
  reach: { en: 'in reach', ja: '移動可能' },
  range: { en: 'in range', ja: '範囲内' },
  option: { en: 'can be picked', ja: '選択可能' },
  chosen: { en: 'picked', ja: '選択中' },
};

/** So that a change in one cell wakes no other. */
const whenDifferent = {
  equals: (a: readonly unknown[], b: readonly unknown[]) =>
    a.length === b.length && a.every((item, index) => item === b[index]),
};

/** As on a chessboard, only the edges are lettered. */
const edgeLabel = (cell: Cell): string =>
  (columnOf(cell) === 0 ? rowName(rowOf(cell)) : '') +
  (rowOf(cell) === 0 ? String(columnOf(cell) + 1) : '');

interface MapCellProps extends MapProps {
  cell: Cell;
  units: Unit[];
  lastCells: Map<number, Cell>;
}

export function MapCell(props: MapCellProps): JSX.Element {
  const units = createMemo(() => props.units, whenDifferent);
  const fields = createMemo(() => fieldsOver(props.state, props.cell), whenDifferent);
  const light = createMemo(() => props.control.lightOf?.(props.cell));
  const isNext = createMemo(() => props.control.isNext?.(props.cell));
  const visitor = createMemo(() => {
    const route = props.control.route?.();
    return route?.path.at(-1) === props.cell ? route.unit : undefined;
  });

  const contents = createMemo(() =>
    joinNames([
      cellName(props.cell),
      ...(isWall(props.state.board, props.cell) ? [say.wall] : []),
      ...units().map((unit) => spokenUnit(props.state, unit)),
      ...fields().map(({ ability }) => say.field(ability.name)),
    ]),
  );
  function label(): string {
    const lit = light();
    return t(lit ? joinNames([contents(), say[lit]]) : contents());
  }

  const gestures = {
    onLongPress: () => (props.control.press ?? props.control.tap)?.(props.cell),
    onDragStart: () => props.control.lift?.(props.cell) ?? false,
  };

  return (
    <button
      type="button"
      ref={(element) => addGestures(element, gestures)}
      class={`${ground.floor} ${ground.lights} ${styles.cell} ${sided}`}
      data-side={TEAMS.find((team) => isHome(props.state.board, team, props.cell))}
      data-wall={isWall(props.state.board, props.cell)}
      data-dark={(rowOf(props.cell) + columnOf(props.cell)) % 2 === 1}
      data-light={light()}
      data-next={isNext()}
      onClick={() => props.control.tap?.(props.cell)}
    >
      <For each={fields()}>
        {(field) => <FieldPatch state={props.state} field={field} cell={props.cell} />}
      </For>
      <span class={styles.coordinate} aria-hidden="true">
        {edgeLabel(props.cell)}
      </span>
      <span class={styles.traces}>
        <For each={units().filter((unit) => !isActive(unit))}>
          {(unit) => (
            <span class={sided} data-side={unit.side}>
              <Glyph path={unit.dead ? DRAWINGS.grave : DRAWINGS.away} />
            </span>
          )}
        </For>
      </span>
      <Pile
        state={props.state}
        control={props.control}
        units={units().filter(isActive)}
        visitor={visitor()}
        lastCells={props.lastCells}
      />
      <Show when={props.control.hintOf?.(props.cell)}>
        {(hint) => (
          <b class={styles.hint} aria-hidden="true">
            {t(hint())}
          </b>
        )}
      </Show>
      <Pops of={props.pops} over={props.cell} />
      <span class="spoken">{label()}</span>
    </button>
  );
}

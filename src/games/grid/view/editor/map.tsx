import type { JSX } from '@solidjs/web';
import {
  type EditorProps,
  createFields,
  type CollectionDefinition,
} from '../../../../ui/library/editor';
import { toggleCell } from '../../../../ui/board/cell-picker';
import { Stepper } from '../../../../ui/stepper';
import { type GridMap, mapKind } from '../../kinds';
import { type Board, COLUMNS, isOnBoard, ROWS } from '../../rules/board';
import { MAX_ROSTER, MAX_TURNS } from '../../rules/state';
import { MapPicker, wallsLabel } from '../map-picker';

const say = {
  rows: { en: 'Rows', ja: '行数' },
  columns: { en: 'Columns', ja: '列数' },
  least: { en: 'Fewest starters', ja: 'スタメンの下限' },
  most: { en: 'Most starters', ja: 'スタメンの上限' },
  turns: { en: 'Turns', ja: 'ターン数' },
};

export function MapFields(props: EditorProps<GridMap>): JSX.Element {
  const { field, change } = createFields(props);
  const starters = createFields(field('starters'));

  function reshape(changes: Partial<Board>): void {
    const board = { ...props.value.board, ...changes };
    change({ board: { ...board, walls: board.walls.filter((cell) => isOnBoard(board, cell)) } });
  }

  return (
    <>
      <MapPicker
        label={wallsLabel}
        board={props.value.board}
        onPick={(cell) => reshape({ walls: toggleCell(props.value.board.walls, cell) })}
      />
      <Stepper
        label={say.rows}
        {...ROWS}
        value={props.value.board.rows}
        onChange={(rows) => reshape({ rows })}
      />
      <Stepper
        label={say.columns}
        {...COLUMNS}
        value={props.value.board.columns}
        onChange={(columns) => reshape({ columns })}
      />
      <Stepper
        label={say.least}
        least={1}
        most={props.value.starters.most}
        {...starters.field('least')}
      />
      <Stepper
        label={say.most}
        least={props.value.starters.least}
        most={MAX_ROSTER}
        {...starters.field('most')}
      />
    </>
  );
}

export const mapShelf: CollectionDefinition<GridMap> = {
  kind: mapKind,
  Editor: (props) => (
    <>
      <MapFields {...props} />
      <Stepper
        label={say.turns}
        least={1}
        most={MAX_TURNS}
        {...createFields(props).field('turns')}
      />
    </>
  ),
};

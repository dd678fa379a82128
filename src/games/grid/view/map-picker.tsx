import type { JSX } from '@solidjs/web';
import { CellPicker } from '../../../ui/board/cell-picker';
import type { Name } from '../../../engine/text';
import { type Board, type Cell, cellName, cellsOf } from '../rules/board';
import { isActive, type Unit } from '../rules/state';

export const wallsLabel = {
  en: 'Tap a cell to build or remove a wall',
  ja: 'マスをタップして壁を置く・取り除く',
};

interface MapPickerProps {
  label: Name;
  board: Board;
  units?: readonly Unit[];
  /** Without it, what is being picked is the walls. */
  picked?: (Cell | undefined)[];
  onPick: (cell: Cell) => void;
}

export function MapPicker(props: MapPickerProps): JSX.Element {
  return (
    <CellPicker
      {...props}
      columns={props.board.columns}
      cells={cellsOf(props.board)}
      walls={props.board.walls}
      nameOf={cellName}
      figureIn={(cell) => props.units?.find((unit) => unit.cell === cell && isActive(unit))}
    />
  );
}

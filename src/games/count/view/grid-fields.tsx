import type { JSX } from '@solidjs/web';
import type { EditorProps } from '../../../ui/library/editor';
import { toggleCell } from '../../../ui/board/cell-picker';
import { Stepper } from '../../../ui/stepper';
import { type Grid, MAX_GRID_SIDE, sameCell } from '../rules/space';
import { GridPicker, type Standing } from './place-field';

const say = {
  width: { en: 'Columns', ja: '横のマス数' },
  height: { en: 'Rows', ja: '縦のマス数' },
  obstacles: { en: 'Tap a cell to place or clear an obstacle', ja: 'タップで障害物を置く・取る' },
};

export function GridFields(
  props: EditorProps<Grid> & { combatants: readonly Standing[] },
): JSX.Element {
  function resize(size: Partial<Grid>): void {
    const [before, next] = [props.value, { ...props.value, ...size }];
    props.onChange({
      ...next,
      obstacles: next.obstacles.flatMap((cell) => sameCell(before, cell, next) ?? []),
    });
  }

  return (
    <>
      <Stepper
        label={say.width}
        value={props.value.width}
        least={1}
        most={MAX_GRID_SIDE}
        onChange={(width) => resize({ width })}
      />
      <Stepper
        label={say.height}
        value={props.value.height}
        least={1}
        most={MAX_GRID_SIDE}
        onChange={(height) => resize({ height })}
      />
      <GridPicker
        label={say.obstacles}
        grid={props.value}
        combatants={props.combatants}
        onPick={(cell) =>
          props.onChange({ ...props.value, obstacles: toggleCell(props.value.obstacles, cell) })
        }
      />
    </>
  );
}

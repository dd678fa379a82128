import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import { CellPicker } from '../../../ui/board/cell-picker';
import type { Figure } from '../../../ui/board/token';
import { Choice } from '../../../ui/fields';
import type { Name } from '../../../engine/text';
import { placeName } from '../i18n/terms';
import { type Grid, type Place, placesIn, type Space } from '../rules/space';
import type { Combatant } from '../rules/state';

const label = { en: 'Place', ja: '位置' };

export type Standing = Figure & Pick<Combatant, 'place'> & Partial<Pick<Combatant, 'presence'>>;

export const gridOf = (space: Space): Grid | undefined =>
  space.kind === 'grid' ? space : undefined;

interface PickProps {
  combatants: readonly Standing[];
  onPick: (place: Place) => void;
}

/** Picks a cell, or without `picked` the obstacles. */
export function GridPicker(
  props: PickProps & { label: Name; grid: Grid; picked?: Place[] },
): JSX.Element {
  return (
    <CellPicker
      label={props.label}
      columns={props.grid.width}
      cells={placesIn(props.grid)}
      walls={props.grid.obstacles}
      picked={props.picked}
      nameOf={(cell) => placeName(props.grid, cell)}
      figureIn={(cell) =>
        props.combatants.find(
          ({ place, presence = 'present' }) => presence === 'present' && place === cell,
        )
      }
      onPick={props.onPick}
    />
  );
}

/** A lane or a cell, whichever the battlefield has. */
export function PlaceField(props: PickProps & { space: Space; value: Place }): JSX.Element {
  const lanes = (): { value: Place; label: Name }[] =>
    placesIn(props.space).map((value) => ({ value, label: placeName(props.space, value) }));
  return (
    <Show
      when={gridOf(props.space)}
      fallback={
        <Choice label={label} options={lanes()} value={props.value} onChange={props.onPick} />
      }
    >
      {(grid) => <GridPicker {...props} label={label} grid={grid()} picked={[props.value]} />}
    </Show>
  );
}

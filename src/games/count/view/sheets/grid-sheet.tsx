import type { JSX } from '@solidjs/web';
import { createSignal, snapshot, untrack } from 'solid-js';
import { ApplyButton } from '../../../../ui/board/rulings';
import { Sheet } from '../../../../ui/sheet';
import { copyOf } from '../../../../engine/copy';
import { reshaped } from '../../rules/corrections';
import { GM } from '../../rules/seats';
import type { Grid } from '../../rules/space';
import { GridFields } from '../grid-fields';
import type { ToolProps } from './sheet-props';

export const gridTitle = { en: 'Change the grid', ja: 'マス目を変える' };

export function GridSheet(props: ToolProps & { grid: Grid }): JSX.Element {
  const [draft, setDraft] = createSignal<Grid>(untrack(() => copyOf(snapshot(props.grid))));

  return (
    <Sheet title={gridTitle} onClose={props.onClose}>
      <GridFields
        value={draft()}
        onChange={setDraft}
        combatants={reshaped(props.battle.state, props.grid, draft())}
      />
      <ApplyButton
        onClick={() => props.battle.act(GM, { type: 'reshape', grid: draft() }) && props.onDone()}
      />
    </Sheet>
  );
}

import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import { sided } from '../../../../ui/board/token';
import { has } from '../../rules/ability';
import { type Cell, EAST, NORTH, SOUTH, WEST } from '../../rules/board';
import { turnsUntil, withinBattle } from '../../rules/clock';
import { covers, ownerOf } from '../../rules/influence';
import type { Field, State } from '../../rules/state';
import styles from './field-patch.module.css';

/** One cell of a field. It is outlined where the field stops, and timed where that was laid. */
export function FieldPatch(props: { state: State; field: Field; cell: Cell }): JSX.Element {
  const outline = (): string =>
    [NORTH, EAST, SOUTH, WEST]
      .map((step) => (covers(props.state, props.field, props.cell + step) ? '0' : 'var(--edge)'))
      .join(' ');
  const turnsLeft = (): number | string =>
    withinBattle(props.state, props.field.until) ? turnsUntil(props.state, props.field.until) : '∞';

  return (
    <>
      <span
        class={`${styles.field} ${sided}`}
        data-side={ownerOf(props.field)}
        data-bars={has(props.field.ability, 'barricade')}
        data-nullifies={has(props.field.ability, 'nullify')}
        style={{ 'border-width': outline() }}
      />
      <Show when={props.field.origin === props.cell}>
        <b class={`${styles.timer} ${sided}`} aria-hidden="true" data-side={ownerOf(props.field)}>
          {turnsLeft()}
        </b>
      </Show>
    </>
  );
}

import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import { holdWakeLock } from '../battle/wake-lock';
import { BattleOffers } from './battle-offers';
import { listOpenTables } from './sessions';
import styles from './table.module.css';

/** The screens that have no place of their own for the table's battles. */
const OVERLAID_PATHS = /^\/(new|replay|lab|library)/;

/** A locked phone loses its links. */
function WakeLock(): undefined {
  holdWakeLock();
}

/** Keeps the table in sight, and the screen on, wherever the player is. */
export default function TableOverlay(props: { path: string }): JSX.Element {
  return (
    <>
      <Show when={listOpenTables().some((group) => group.hasCompany)}>
        <WakeLock />
      </Show>
      <Show when={OVERLAID_PATHS.test(props.path)}>
        <aside class={`stack ${styles.overlay}`}>
          <BattleOffers />
        </aside>
      </Show>
    </>
  );
}

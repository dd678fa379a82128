import type { JSX } from '@solidjs/web';
import { createMemo, For, Show, untrack } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { Piece } from '../../../../ui/board/piece';
import { Token } from '../../../../ui/board/token';
import { type Cell, columnOf, rowOf } from '../../rules/board';
import { refuseActor } from '../../rules/orders';
import type { State, Unit } from '../../rules/state';
import { conditionsOf } from '../condition';
import type { MapControl } from './control';
import styles from './pile.module.css';

const MOST_DRAWN = 6;

interface PileProps {
  state: State;
  control: MapControl;
  units: Unit[];
  /** A piece whose planned move ends here. */
  visitor: Unit | undefined;
  /** The cells that pieces slide in from. */
  lastCells: Map<number, Cell>;
}

/** The living in one cell, smaller the more they are. */
export function Pile(props: PileProps): JSX.Element {
  const units = createMemo(() => props.units);
  const drawn = (): Unit[] =>
    units().length > MOST_DRAWN ? units().slice(0, MOST_DRAWN - 1) : units();

  function Member(member: { unit: Unit }): JSX.Element {
    const slide = untrack(() => {
      const { cell, id } = member.unit;
      const from = props.lastCells.get(id) ?? cell;
      return { '--across': columnOf(from) - columnOf(cell), '--down': rowOf(from) - rowOf(cell) };
    });
    const isSpent = createMemo(() => {
      const { turn, result, phase } = props.state;
      const isDue = turn > 0 && !result && member.unit.side === phase;
      return isDue && refuseActor(props.state, member.unit) !== undefined;
    });
    return (
      <span class={styles.member} style={slide}>
        <Piece
          of={member.unit}
          now={member.unit.stats.stamina}
          full={member.unit.full.stamina}
          badges={conditionsOf(props.state, member.unit).slice(0, 2)}
          faded={isSpent()}
          marked={props.control.isMarked?.(member.unit)}
        />
        <span class={`clip ${styles.name}`}>{t(member.unit.name)}</span>
      </span>
    );
  }

  return (
    <span
      class={styles.pile}
      aria-hidden="true"
      data-count={Math.min(5, units().length + (props.visitor ? 1 : 0))}
    >
      <For each={drawn()}>{(unit) => <Member unit={unit} />}</For>
      <Show when={units().length > MOST_DRAWN}>
        <b class={styles.more}>+{units().length - drawn().length}</b>
      </Show>
      <Show when={props.visitor}>
        {(unit) => (
          <span class={styles.visitor}>
            <Token of={unit()} />
          </span>
        )}
      </Show>
    </span>
  );
}

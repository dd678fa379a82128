import type { JSX } from '@solidjs/web';
import { createMemo, For } from 'solid-js';
import ground from '../../../ui/board/ground.module.css';
import { columnOf, type Grid, type Place, placesIn, rowOf, stepsBetween } from '../rules/space';
import { isPresent } from '../rules/state';
import { Destination } from './destination';
import styles from './field.module.css';
import type { Scene } from './scene';
import { Unit } from './unit';

export function GridField(props: { scene: Scene; grid: Grid }): JSX.Element {
  const present = createMemo(() => props.scene.turn.battle.state.combatants.filter(isPresent));

  /** A line between each two neighbours. Drawn thick, together they outline the melee groups. */
  const chains = createMemo(() => {
    const grid = props.grid;
    const places = present().map(({ place }) => place);
    const centre = (cell: Place): string =>
      `${columnOf(grid, cell) + 0.5} ${rowOf(grid, cell) + 0.5}`;
    const links = places.flatMap((a) =>
      places.flatMap((b) =>
        a < b && stepsBetween(grid, a, b) === 1 ? `M${centre(a)}L${centre(b)}` : [],
      ),
    );
    return links.join('');
  });

  return (
    <div class={styles.gridFrame}>
      <div
        class={`${ground.ground} ${styles.grid}`}
        style={{ '--columns': props.grid.width, '--rows': props.grid.height }}
      >
        <svg
          viewBox={`0 0 ${props.grid.width} ${props.grid.height}`}
          preserveAspectRatio="none"
          aria-hidden="true"
        >
          <path class={styles.meleeEdge} d={chains()} />
          <path class={styles.melee} d={chains()} />
        </svg>
        <For each={placesIn(props.grid)}>
          {(cell) => (
            <div
              class={ground.floor}
              data-dark={(rowOf(props.grid, cell) + columnOf(props.grid, cell)) % 2 === 1}
              data-wall={props.grid.obstacles.includes(cell)}
            >
              <Destination turn={props.scene.turn} place={cell} />
            </div>
          )}
        </For>
        <For each={present()}>
          {(one) => (
            <Unit
              scene={props.scene}
              of={one}
              shape="cell"
              style={{
                left: `calc(${columnOf(props.grid, one.place)} * var(--cell))`,
                top: `calc(${rowOf(props.grid, one.place)} * var(--row))`,
              }}
            />
          )}
        </For>
      </div>
    </div>
  );
}

import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import { Board } from '../../../../ui/regions';
import { InForce } from '../in-force';
import { BattleMap, type MapProps } from './map';
import styles from './scene.module.css';
import { Scoreboard } from './scoreboard';

export function Scene(props: MapProps & { isDisplay?: boolean }): JSX.Element {
  return (
    <Board>
      <div class={styles.scene}>
        <Scoreboard state={props.state} />
        <div class={styles.frame}>
          <BattleMap state={props.state} control={props.control} pops={props.pops} />
        </div>
        <Show when={props.isDisplay}>
          <InForce class={styles.aside} state={props.state} />
        </Show>
      </div>
    </Board>
  );
}

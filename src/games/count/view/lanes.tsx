import type { JSX } from '@solidjs/web';
import { For } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import { terms } from '../i18n/terms';
import { LANES } from '../rules/space';
import { isPresent } from '../rules/state';
import { Destination } from './destination';
import styles from './field.module.css';
import type { Scene } from './scene';
import { Unit } from './unit';

export function Lanes(props: { scene: Scene }): JSX.Element {
  return (
    <div class={styles.lanes}>
      <For each={LANES}>
        {(lane, place) => (
          <div class={styles.lane} data-lane={lane}>
            <span class={styles.laneName}>{t(terms.lanes[lane])}</span>
            <Destination turn={props.scene.turn} place={place()} />
            <div class={styles.members}>
              <For
                each={props.scene.turn.battle.state.combatants.filter(
                  (one) => isPresent(one) && one.place === place(),
                )}
              >
                {(one) => <Unit scene={props.scene} of={one} shape="plaque" />}
              </For>
            </div>
          </div>
        )}
      </For>
    </div>
  );
}

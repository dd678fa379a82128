import type { JSX } from '@solidjs/web';
import { For, Show } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { sided } from '../../../../ui/board/token';
import { range } from '../../../../engine/lists';
import { terms } from '../../i18n/terms';
import { type State, TEAMS } from '../../rules/state';
import styles from './scoreboard.module.css';

export function Scoreboard(props: { state: State }): JSX.Element {
  return (
    <div class={styles.scoreboard}>
      <For each={TEAMS}>
        {(team) => (
          <p
            class={`${styles.team} ${sided}`}
            data-side={team}
            data-moving={props.state.turn > 0 && !props.state.result && props.state.phase === team}
          >
            <span class="clip grow">{t(props.state.teams[team].name ?? terms.sides[team])}</span>
            <b>
              {props.state.teams[team].dp}
              <small> DP</small>
            </b>
          </p>
        )}
      </For>
      <Show when={props.state.turn > 0}>
        <div class={styles.turns} aria-hidden="true">
          <For keyed={false} each={range(props.state.turns)}>
            {(index) => <i data-reached={index() < props.state.turn} />}
          </For>
        </div>
      </Show>
    </div>
  );
}

import type { JSX } from '@solidjs/web';
import { For, Match, Show, Switch, untrack } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { Button } from '../../../../ui/button';
import type { Text } from '../../../../engine/text';
import { captainOf } from '../../rules/seats';
import { type Team, TEAMS } from '../../rules/state';
import { Panel } from '../dock/panel';
import type { GridBattle } from '../seating';
import type { Progress } from './progress';
import { say } from './say';

function standingOf(battle: GridBattle, team: Team): Text {
  const { name, approved, deployment } = battle.state.teams[team];
  if (battle.playerName(captainOf(team)) === undefined) return say.unseated(team);
  if (name === undefined) return say.choosing(team);
  if (!approved) return say.unapproved(team);
  return deployment ? say.deployed(team) : say.deploying(team);
}

interface WaitingPanelProps {
  battle: GridBattle;
  progress: Progress;
  onEnlist: (team: Team) => void;
  onReview: (team: Team) => void;
  /** The first buttons. */
  children: JSX.Element;
}

/** How far each team has come, and this phone's next step. */
export function WaitingPanel(props: WaitingPanelProps): JSX.Element {
  const { toEnlist, toReview, captained, sealedPosts, unveil } = untrack(() => props.progress);
  return (
    <Panel
      battle={props.battle}
      note={
        <For each={TEAMS}>
          {(team) => (
            <>
              {t(standingOf(props.battle, team))}
              <br />
            </>
          )}
        </For>
      }
    >
      {props.children}
      <Switch>
        <Match when={toEnlist()} keyed>
          {(team) => (
            <Button
              class="grow"
              tone="primary"
              label={say.enlist(team)}
              onClick={() => props.onEnlist(team)}
            />
          )}
        </Match>
        <Match when={toReview()} keyed>
          {(team) => (
            <Button
              class="grow"
              tone="primary"
              label={say.review(team)}
              onClick={() => props.onReview(team)}
            />
          )}
        </Match>
        <Match when={captained()[0]} keyed>
          {(team) => (
            <>
              <Button class="grow" label={say.change} onClick={() => props.onEnlist(team)} />
              <Show when={sealedPosts(team)}>
                <Button class="grow" label={say.redeploy} onClick={() => unveil(team)} />
              </Show>
            </>
          )}
        </Match>
      </Switch>
    </Panel>
  );
}

import type { JSX } from '@solidjs/web';
import { For, Show } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { Token } from '../../../../ui/board/token';
import { Button } from '../../../../ui/button';
import { toast } from '../../../../ui/toast';
import type { Text } from '../../../../engine/text';
import { reasons } from '../../i18n/reasons';
import { type Deployment, refuseDeployment, rosterOf } from '../../rules/deployment';
import type { Unit } from '../../rules/state';
import { abilityName } from '../condition';
import { Chip } from '../dock/chip';
import { Panel } from '../dock/panel';
import type { GridBattle } from '../seating';
import type { Formation } from './formation';

const say = {
  how: {
    en: 'Tap a piece, then a cell. Those below are reservers.',
    ja: '駒、マスの順にタップ。下の列はリザーバーです。',
  },
  bench: { en: 'To the bench', ja: 'ベンチへ' },
  commit: (count: number): Text => ({ en: `Deploy ${count}`, ja: `${count}人で確定` }),
};

interface DeployPanelProps {
  battle: GridBattle;
  formation: Formation;
  onCommit: (posts: Deployment) => void;
  /** Further buttons. */
  children: JSX.Element;
}

export function DeployPanel(props: DeployPanelProps): JSX.Element {
  const roster = (): Unit[] => rosterOf(props.battle.state, props.formation.team);
  const isPosted = (index: number | undefined): boolean =>
    typeof props.formation.posts()[index ?? -1] === 'number';

  function commit(): void {
    const { team, posts } = props.formation;
    const refusal = refuseDeployment(props.battle.state, team, posts());
    if (refusal) toast(refusal);
    else props.onCommit(posts());
  }

  return (
    <Panel
      battle={props.battle}
      onUndoEdit={props.formation.isEdited() ? props.formation.undoEdit : undefined}
      note={`${t(reasons.starters(props.battle.state.starters.least, props.battle.state.starters.most))} ${t(say.how)}`}
      chips={
        <For each={roster()}>
          {(unit, index) => (
            <Show when={!isPosted(index())}>
              <Chip
                icon={<Token of={unit} />}
                title={unit.name}
                detail={abilityName(unit)}
                pressed={props.formation.held() === index()}
                onClick={() =>
                  props.formation.hold(props.formation.held() === index() ? undefined : index())
                }
              />
            </Show>
          )}
        </For>
      }
    >
      <Show when={isPosted(props.formation.held())} fallback={props.children}>
        <Button label={say.bench} onClick={() => props.formation.post(null)} />
      </Show>
      <Button
        class="grow"
        tone="primary"
        label={say.commit(props.formation.posts().filter((cell) => cell !== null).length)}
        onClick={commit}
      />
    </Panel>
  );
}

import type { JSX } from '@solidjs/web';
import { createSignal, For, Show } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import { Button } from '../../../ui/button';
import type { BattleProps } from '../../../ui/game-view';
import { Flag } from '../../../ui/icons';
import { Confirm } from '../../../ui/sheet';
import type { Text } from '../../../engine/text';
import { terms } from '../i18n/terms';
import { type Team, TEAMS } from '../rules/state';
import type { Grid } from '../rules/types';
import { RulingTools, toolsTitle } from './rulings/tools';
import { mayCorrect, mySeatFor } from './seating';

const say = {
  surrender: (team: Team): Text => ({
    en: `${terms.sides[team].en} surrenders`,
    ja: `${terms.sides[team].ja}が投了`,
  }),
  question: { en: 'Surrender?', ja: '投了しますか？' },
  detail: { en: 'The other team wins at once.', ja: 'ただちに相手陣営の勝利になります。' },
};

export function GridMenu(props: BattleProps<Grid> & { close: () => void }): JSX.Element {
  const [yielding, setYielding] = createSignal<Team>();
  const surrender = (team: Team): unknown =>
    props.battle.act(mySeatFor(props.battle, team) ?? '', { type: 'surrender' }) && props.close();
  return (
    <Show when={mayCorrect(props.battle)}>
      <h3>{t(toolsTitle)}</h3>
      <RulingTools battle={props.battle} close={props.close} />
      <div class="pairs">
        <For each={TEAMS.filter((team) => mySeatFor(props.battle, team))}>
          {(team) => (
            <Button label={say.surrender(team)} icon={<Flag />} onClick={() => setYielding(team)} />
          )}
        </For>
      </div>
      <Show when={yielding()} keyed>
        {(team) => (
          <Confirm
            question={say.question}
            detail={say.detail}
            action={say.surrender(team)}
            onConfirm={() => surrender(team)}
            onClose={() => setYielding(undefined)}
          />
        )}
      </Show>
    </Show>
  );
}

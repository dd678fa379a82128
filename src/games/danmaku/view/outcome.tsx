import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import { PlayAgain } from '../../../ui/play-again';
import type { BattleProps } from '../../../ui/game-view';
import { Result } from '../../../ui/result';
import { game } from '../game';
import { terms } from '../i18n/terms';
import type { Danmaku } from '../rules/types';

export function Outcome(props: BattleProps<Danmaku>): JSX.Element {
  return (
    <Show when={props.battle.state.current.result}>
      {(result) => (
        <Result
          battle={props.battle}
          verdict={game.progress(props.battle.state)}
          detail={terms.endings[result().reason]}
        >
          <Show when={!props.battle.canConfirm()}>
            <PlayAgain game={game.id} />
          </Show>
        </Result>
      )}
    </Show>
  );
}

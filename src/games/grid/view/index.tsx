import { Show } from 'solid-js';
import type { GameView } from '../../../ui/game-view';
import { howToPlay } from '../i18n/how-to-play';
import { hasBegun } from '../rules/state';
import type { Grid } from '../rules/types';
import { Fight } from './fight';
import { GridMenu } from './menu';
import { Muster } from './muster/muster';
import { NewBattle, Practice } from './new-battle';

export const view: GameView<Grid> = {
  NewBattle,
  Practice,
  Battle: (props) => (
    <Show
      when={!hasBegun(props.battle.state) && !props.battle.state.result}
      fallback={<Fight battle={props.battle} />}
    >
      <Muster battle={props.battle} />
    </Show>
  ),
  Menu: GridMenu,
  howToPlay,
};

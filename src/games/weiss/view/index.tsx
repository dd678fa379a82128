import { Show } from 'solid-js';
import type { GameView } from '../../../ui/game-view';
import { howToPlay } from '../i18n/how-to-play';
import type { Weiss } from '../rules/types';
import { WeissMenu } from './menu';
import { NewWeiss } from './new-battle';
import { PaperBattle } from './paper/paper-battle';
import { Hands } from './sealed/hands';
import { SealedBattle } from './sealed/sealed-battle';

export const view: GameView<Weiss> = {
  NewBattle: NewWeiss,
  Battle: (props) => (
    <Show when={props.battle.state.paper} fallback={<SealedBattle battle={props.battle} />}>
      <PaperBattle battle={props.battle} />
    </Show>
  ),
  Hands,
  Menu: WeissMenu,
  howToPlay,
};

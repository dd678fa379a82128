import type { JSX } from '@solidjs/web';
import { Match, onCleanup, Switch } from 'solid-js';
import type { BattleProps, GameView } from '../../../ui/game-view';
import { howToPlay } from '../i18n/how-to-play';
import { isSide } from '../rules/sides';
import type { State } from '../rules/state';
import type { Danmaku } from '../rules/types';
import { DuelScreen } from './duel';
import { wakeSound } from './feedback';
import { LobbyScreen } from './lobby';
import { DanmakuMenu } from './menu';
import { NewDuel } from './new-battle';
import { Hands } from './open-hands';
import { PaperScreen } from './paper/paper';

type Current = State['current'];

function DanmakuBattle(props: BattleProps<Danmaku>): JSX.Element {
  const inMode = <Mode extends Current['mode']>(
    mode: Mode,
  ): Extract<Current, { mode: Mode }> | undefined =>
    [props.battle.state.current].find(
      (current): current is Extract<Current, { mode: Mode }> => current.mode === mode,
    );
  for (const gesture of ['pointerup', 'keyup']) {
    addEventListener(gesture, wakeSound);
    onCleanup(() => removeEventListener(gesture, wakeSound));
  }

  return (
    <Switch>
      <Match when={inMode('lobby')} keyed>
        {(lobby) => <LobbyScreen battle={props.battle} lobby={lobby} />}
      </Match>
      <Match when={inMode('duel')} keyed>
        {(duel) => <DuelScreen battle={props.battle} duel={duel} />}
      </Match>
      <Match when={inMode('paper')} keyed>
        {(paper) => <PaperScreen battle={props.battle} paper={paper} />}
      </Match>
    </Switch>
  );
}

export const view: GameView<Danmaku> = {
  NewBattle: NewDuel,
  Battle: DanmakuBattle,
  Hands,
  Menu: DanmakuMenu,
  nameOnBoard: ({ current }, seat) =>
    current.mode === 'duel' && isSide(seat) ? current.players[seat].name : undefined,
  isRace: ({ current }) => current.mode === 'duel' && current.phase.name === 'battle',
  howToPlay,
};

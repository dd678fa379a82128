import type { GameView } from '../../../ui/game-view';
import { howToPlay } from '../i18n/how-to-play';
import type { Count } from '../rules/types';
import { CountBattle } from './battle';
import { NewBattle, Practice } from './new-battle';
import { BringButton } from './sheets/bring';
import { CountMenu } from './sheets/menu';

export const view: GameView<Count> = {
  NewBattle,
  Practice,
  Battle: CountBattle,
  Menu: (props) => (
    <>
      <BringButton {...props} />
      <CountMenu {...props} />
    </>
  ),
  howToPlay,
};

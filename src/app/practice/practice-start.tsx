import type { JSX } from '@solidjs/web';
import type { Game } from '../../engine/game';
import { itemAt } from '../../engine/lists';
import { seatsAtStart } from '../../engine/match/start';
import { seededRandom } from '../../engine/random';
import type { SeatId } from '../../engine/ruleset';
import type { Level } from '../../engine/levels';
import type { Sealer } from '../../engine/secrets/dealer';
import type { Practice } from '../../storage/records';
import { Bot } from '../../ui/icons';
import { createStored } from '../../ui/stored';
import { Tile, TileCard } from '../../ui/tile';
import { LevelChoice } from './level-choice';

const say = {
  title: { en: 'Practise alone', ja: 'ひとりで練習' },
  detail: {
    en: 'Against the computer.',
    ja: 'コンピューターと対戦します。',
  },
};

interface PracticeStartProps {
  game: Game;
  seal: Sealer;
  /** In place of the game's sample. */
  setup: (() => unknown) | undefined;
  /** The game's own choices. */
  children: JSX.Element;
  begin: (setup: unknown, seats: SeatId[], practice: Practice) => void;
}

export function PracticeStart(props: PracticeStartProps): JSX.Element {
  const [chosen, choose] = createStored<{ level: Level }>('practice', { level: 'easy' });

  function begin(): void {
    const { rules, sides } = props.game;
    const setup =
      props.setup?.() ?? props.game.sample(props.seal, seededRandom(crypto.randomUUID()));
    const seats = seatsAtStart(rules, setup);
    const held = seats.flatMap(({ id, fallback }) => (fallback === undefined ? id : []));
    props.begin(setup, held, { side: itemAt(sides, -1), level: chosen.level });
  }

  return (
    <TileCard>
      <Tile title={say.title} detail={say.detail} icon={<Bot />} onClick={begin} />
      <LevelChoice bare value={chosen.level} onChange={(level) => choose({ level })} />
      {props.children}
    </TileCard>
  );
}

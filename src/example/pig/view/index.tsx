import type { JSX } from '@solidjs/web';
import { For, Show } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import { Button } from '../../../ui/button';
import type { BattleProps, GameView, NewBattleProps } from '../../../ui/game-view';
import { Board, Dock } from '../../../ui/regions';
import { Result } from '../../../ui/result';
import { Tile } from '../../../ui/tile';
import { UndoButtons } from '../../../ui/undo-buttons';
import { parseInput } from '../../../engine/schemas';
import { pig } from '../listing';
import { GOAL, type Pig, SIDES, stateSchema, winnerOf } from '../rules';
import { names, say } from '../words';

function NewBattle(props: NewBattleProps<Pig>): JSX.Element {
  const begin = (): void => props.begin(parseInput(stateSchema, {}), ['gold']);
  return <Tile title={say.start} detail={say.rules(GOAL)} onClick={begin} />;
}

function Battle(props: BattleProps<Pig>): JSX.Element {
  const state = (): Pig['state'] => props.battle.state;
  const isMine = (): boolean => props.battle.mySeats().includes(state().turn);
  const move = (type: 'roll' | 'bank'): JSX.Element => (
    <Button
      class="grow"
      label={say[type]}
      disabled={!isMine()}
      onClick={() => props.battle.act(state().turn, { type })}
    />
  );
  const moves = (
    <div class="row">
      {move('roll')}
      {move('bank')}
      <UndoButtons battle={props.battle} />
    </div>
  );
  return (
    <>
      <Board class="stack">
        <For each={SIDES}>
          {(side) => (
            <h2>
              {t(names[side])} {state()[side]}
            </h2>
          )}
        </For>
        <p>
          {t(say.pot)} {state().pot}
        </p>
      </Board>
      <Dock>
        <Show when={winnerOf(state())} fallback={moves}>
          {(side) => <Result battle={props.battle} verdict={say.wins(names[side()])} detail="" />}
        </Show>
      </Dock>
    </>
  );
}

export const view: GameView<Pig> = {
  NewBattle,
  Battle,
  howToPlay: [{ heading: pig.name, text: say.rules(GOAL) }],
};

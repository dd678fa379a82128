import type { JSX } from '@solidjs/web';
import { createSignal, Show, untrack } from 'solid-js';
import { words } from '../../../ui/i18n/words';
import { moveCellFocus } from '../../../ui/keyboard';
import { Button } from '../../../ui/button';
import type { BattleProps } from '../../../ui/game-view';
import { PhoneHolderProvider } from '../../../ui/phone-holder-provider';
import { PlayAgain } from '../../../ui/play-again';
import { Board, Dock } from '../../../ui/regions';
import { Result } from '../../../ui/result';
import { game } from '../game';
import { describeEnding, verdictOf } from '../i18n/terms';
import { GM } from '../rules/seats';
import { type Combatant, countLosses } from '../rules/state';
import type { Count } from '../rules/types';
import styles from './field.module.css';
import { GridField } from './grid-field';
import { Hand } from './hand';
import { Lanes } from './lanes';
import { MissingCards } from './missing-cards';
import { gridOf } from './place-field';
import { createScene } from './scene';
import { CharacterSheet } from './sheets/character-sheet';
import { nextEncounter, NextSheet } from './sheets/next-sheet';
import { Track } from './track';
import { createTurn } from './turn';
import { TurnBar } from './turn-bar';

export function CountBattle(props: BattleProps<Count>): JSX.Element {
  const battle = untrack(() => props.battle);
  const { state } = battle;
  const turn = createTurn(battle);
  const [inspected, setInspected] = createSignal<Combatant>();
  const scene = createScene(turn, setInspected);
  const [picksNext, setPicksNext] = createSignal(false);

  return (
    <PhoneHolderProvider holder={turn.privacy.phoneHolder}>
      <Board>
        <div class={styles.scene} onKeyDown={moveCellFocus}>
          <Track scene={scene} />
          <Show when={gridOf(state.space)} fallback={<Lanes scene={scene} />}>
            {(grid) => <GridField scene={scene} grid={grid()} />}
          </Show>
        </div>
      </Board>

      <Show when={!battle.isDisplay() || state.result}>
        <Dock>
          <MissingCards battle={battle} />
          <Show
            when={state.result}
            fallback={
              <Show when={turn.holder()}>
                {(holder) => (
                  <>
                    <Hand turn={turn} />
                    <TurnBar turn={turn} holder={holder()} />
                  </>
                )}
              </Show>
            }
          >
            {(result) => (
              <Result
                battle={battle}
                verdict={verdictOf(result())}
                detail={describeEnding(result(), countLosses(state, result()))}
              >
                <Show when={battle.mySeats().includes(GM)}>
                  <Button label={nextEncounter} tone="primary" onClick={() => setPicksNext(true)} />
                </Show>
                <Show when={battle.playerName(GM) === words.computer}>
                  <PlayAgain game={game.id} />
                </Show>
              </Result>
            )}
          </Show>
        </Dock>
      </Show>

      <Show when={state.combatants.find((one) => one === inspected())} keyed>
        {(combatant) => (
          <CharacterSheet battle={battle} of={combatant} onClose={() => setInspected(undefined)} />
        )}
      </Show>
      <Show when={picksNext()}>
        <NextSheet battle={battle} onClose={() => setPicksNext(false)} />
      </Show>
    </PhoneHolderProvider>
  );
}

import type { JSX } from '@solidjs/web';
import { createSignal, Match, Show, Switch, untrack } from 'solid-js';
import { createKeyboardGuide } from '../../../../ui/keyboard';
import { ButtonRow } from '../../../../ui/cards/dock';
import type { BattleProps } from '../../../../ui/game-view';
import { Board, Dock } from '../../../../ui/regions';
import type { ChoiceQuestion } from '../../../../engine/match/question';
import type { Action } from '../../rules/actions';
import type { Prompt, Weiss } from '../../rules/types';
import { isSeat, otherSeat, type Seat } from '../../rules/vocabulary';
import { Ending } from '../ending';
import { OddsSheet } from '../odds/odds-sheet';
import { CountsSheet } from './counts-sheet';
import { Guide } from './guide';
import { Mat } from './mat';
import { Pad } from './pad';
import { PaperActions } from './paper-actions';
import { PaperQuestion } from './paper-question';
import styles from './paper.module.css';

export function PaperBattle(props: BattleProps<Weiss>): JSX.Element {
  const battle = untrack(() => props.battle);
  const { state } = battle;
  const [picked, setPicked] = createSignal<Seat>();
  const [edited, setEdited] = createSignal<Seat>();
  const [showsOdds, setShowsOdds] = createSignal(false);
  const isSeated = (): boolean => battle.mySeats().length > 0;
  const me = (): Seat => battle.mySeats().find(isSeat) ?? 'white';
  const actor = (): Seat => picked() ?? me();
  const act = (action: Action): boolean => battle.act(me(), action);
  const question = (): ChoiceQuestion<Prompt> | undefined => {
    const open = battle.question();
    return open?.kind === 'choice' && battle.mySeats().includes(open.seat) ? open : undefined;
  };
  createKeyboardGuide(question, () => undefined);

  const matOf = (seat: () => Seat): JSX.Element => (
    <Mat
      player={state.players[seat()]}
      isActive={isSeated() && actor() === seat()}
      isNear={seat() === me()}
      canEdit={isSeated() && !battle.question() && !state.result}
      onPick={() => setPicked(seat())}
      onEdit={() => setEdited(seat())}
      onCarry={(from, to) => act({ type: 'carry', of: seat(), from, to })}
    />
  );

  return (
    <>
      <Board>
        <div class={styles.table}>
          {matOf(() => otherSeat(me()))}
          <Guide battle={battle} />
          {matOf(me)}
        </div>
      </Board>
      <Show when={isSeated() || state.result}>
        <Dock>
          <Switch
            fallback={
              <PaperActions
                battle={battle}
                of={actor()}
                act={act}
                onOdds={() => setShowsOdds(true)}
              />
            }
          >
            <Match when={state.result}>
              {(result) => <Ending battle={battle} result={result()} />}
            </Match>
            <Match when={question()} keyed>
              {(open) => <PaperQuestion battle={battle} question={open} />}
            </Match>
            <Match when={battle.question()}>
              <Pad columns={1} />
              <ButtonRow battle={battle} />
            </Match>
          </Switch>
        </Dock>
      </Show>
      <Show when={edited()} keyed>
        {(of) => (
          <CountsSheet
            player={state.players[of]}
            onSave={(counts) => act({ type: 'recount', of, counts }) && setEdited(undefined)}
            onClose={() => setEdited(undefined)}
          />
        )}
      </Show>
      <Show when={showsOdds()}>
        <OddsSheet
          state={state}
          sight={battle.sight()}
          defender={otherSeat(actor())}
          onClose={() => setShowsOdds(false)}
        />
      </Show>
    </>
  );
}

// Corrections that belong to no one piece.
import type { JSX } from '@solidjs/web';
import { createSignal, Match, Show, Switch, untrack } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { EndSheet, endTitle } from '../../../../ui/board/rulings';
import { Button } from '../../../../ui/button';
import { Sheet } from '../../../../ui/sheet';
import { Stepper } from '../../../../ui/stepper';
import { terms, verdictOf } from '../../i18n/terms';
import { isWall } from '../../rules/board';
import { hasBegun, MAX_DP, type Team, TEAMS } from '../../rules/state';
import { HouseForm, houseTitle, type Terms } from '../house-form';
import { MapPicker, wallsLabel } from '../map-picker';
import { Options } from '../options';
import { correct, type GridBattle } from '../seating';
import { AddSheet, addTitle } from './add-sheet';
import { FormSheet, type ToolProps } from './form-sheet';

export const toolsTitle = { en: 'Rulings', ja: '裁定' };

const say = {
  withGk: {
    en: 'The GK decides. To correct a piece or a field, tap it on the map.',
    ja: '決めるのはGKです。駒やフィールドの修正は、MAP上でタップします。',
  },
  withoutGk: {
    en: 'The other team must agree. To correct a piece or a field, tap it on the map.',
    ja: '相手陣営の同意が必要です。駒やフィールドの修正は、MAP上でタップします。',
  },
  walls: { en: 'Walls', ja: '壁' },
  team: { en: 'Team', ja: '陣営' },
};

function HouseSheet(props: ToolProps): JSX.Element {
  const [draft, setDraft] = createSignal<Terms>(
    untrack(() => ({ house: { ...props.battle.state.house }, turns: props.battle.state.turns })),
  );
  return (
    <FormSheet {...props} title={houseTitle} correction={{ type: 'house', ...draft() }}>
      <HouseForm value={draft()} onChange={setDraft} />
    </FormSheet>
  );
}

function ScoreSheet(props: ToolProps): JSX.Element {
  const [team, setTeam] = createSignal<Team>('red');
  const [typed, setTyped] = createSignal<{ team: Team; dp: number }>();
  const dp = (): number =>
    (typed()?.team === team() ? typed()?.dp : undefined) ?? props.battle.state.teams[team()].dp;
  return (
    <FormSheet {...props} title="DP" correction={{ type: 'score', team: team(), dp: dp() }}>
      <Options
        label={say.team}
        keys={TEAMS}
        names={terms.sides}
        value={team()}
        onChange={setTeam}
      />
      <Stepper
        label="DP"
        least={0}
        most={MAX_DP}
        value={dp()}
        onChange={(value) => setTyped({ team: team(), dp: value })}
      />
    </FormSheet>
  );
}

export function RulingTools(props: { battle: GridBattle; close: () => void }): JSX.Element {
  const [tool, setTool] = createSignal<'walls' | 'add' | 'house' | 'score' | 'end'>();
  const back = (): void => setTool(undefined);
  const hasWall = (cell: number): boolean => isWall(props.battle.state.board, cell);
  return (
    <>
      <p class="hint">{t(props.battle.state.keeper ? say.withGk : say.withoutGk)}</p>
      <div class="pairs">
        <Button label={say.walls} onClick={() => setTool('walls')} />
        <Show when={hasBegun(props.battle.state) || props.battle.state.keeper}>
          <Button label={addTitle} onClick={() => setTool('add')} />
        </Show>
        <Button label={houseTitle} onClick={() => setTool('house')} />
        <Show when={hasBegun(props.battle.state)}>
          <Button label="DP" onClick={() => setTool('score')} />
        </Show>
        <Button label={endTitle} tone="danger" onClick={() => setTool('end')} />
      </div>
      <Switch>
        <Match when={tool() === 'walls'}>
          <Sheet title={say.walls} onClose={back}>
            <MapPicker
              label={wallsLabel}
              board={props.battle.state.board}
              units={props.battle.state.units}
              onPick={(cell) =>
                correct(props.battle, { type: 'wall', cell, stands: !hasWall(cell) })
              }
            />
          </Sheet>
        </Match>
        <Match when={tool() === 'add'}>
          <AddSheet battle={props.battle} onClose={back} onDone={props.close} />
        </Match>
        <Match when={tool() === 'house'}>
          <HouseSheet battle={props.battle} onClose={back} onDone={props.close} />
        </Match>
        <Match when={tool() === 'score'}>
          <ScoreSheet battle={props.battle} onClose={back} onDone={props.close} />
        </Match>
        <Match when={tool() === 'end'}>
          <EndSheet
            sides={TEAMS}
            verdictOf={(winner) => verdictOf({ winner, reason: 'called' })}
            onEnd={(winner) => correct(props.battle, { type: 'end', winner }) && props.close()}
            onClose={back}
          />
        </Match>
      </Switch>
    </>
  );
}

import type { JSX } from '@solidjs/web';
import { createSignal, For, Match, Show, Switch } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { EndSheet, endTitle } from '../../../../ui/board/rulings';
import { Button } from '../../../../ui/button';
import { Toggle } from '../../../../ui/fields';
import type { BattleProps } from '../../../../ui/game-view';
import { Stepper } from '../../../../ui/stepper';
import { terms } from '../../i18n/terms';
import { getDisplayName } from '../../rules/names';
import { GM } from '../../rules/seats';
import { type Combatant, isPresent, MAX_ROUNDS, sideSchema } from '../../rules/state';
import type { Count } from '../../rules/types';
import { gridOf } from '../place-field';
import { AddSheet, addTitle } from './add-sheet';
import { CharacterSheet } from './character-sheet';
import { GridSheet, gridTitle } from './grid-sheet';

const say = {
  tools: { en: 'The GM’s tools', ja: 'GMの道具' },
  correcting: {
    en: 'To correct a character, tap it on the board.',
    ja: 'キャラクターの修正は、盤面の駒をタップします。',
  },
  round: { en: 'Round', ja: 'ラウンド' },
  departed: { en: 'Out of the battle', ja: '離脱した者' },
};

export function CountMenu(props: BattleProps<Count> & { close: () => void }): JSX.Element {
  const [sheet, setSheet] = createSignal<'add' | 'grid' | 'end'>();
  const [inspected, setInspected] = createSignal<Combatant>();
  const state = (): Count['state'] => props.battle.state;
  const back = (): void => setSheet(undefined);
  const departed = (): Combatant[] => state().combatants.filter((one) => !isPresent(one));

  return (
    <Show when={props.battle.mySeats().includes(GM)}>
      <h3>{t(say.tools)}</h3>
      <div class="pairs">
        <Button label={addTitle} onClick={() => setSheet('add')} />
        <Show when={gridOf(state().space)}>
          <Button label={gridTitle} onClick={() => setSheet('grid')} />
        </Show>
        <Button
          label={endTitle}
          tone="danger"
          disabled={!!state().result}
          onClick={() => setSheet('end')}
        />
      </div>
      <Toggle
        label={terms.stepping}
        value={state().stepping}
        onChange={(on) => props.battle.act(GM, { type: 'stepping', on })}
      />
      <Stepper
        label={say.round}
        value={state().round}
        least={1}
        most={MAX_ROUNDS}
        onChange={(round) => props.battle.act(GM, { type: 'round', round })}
      />
      <p class="hint">{t(say.correcting)}</p>
      <Show when={departed().length > 0}>
        <h3>{t(say.departed)}</h3>
        <div class="pairs">
          <For each={departed()}>
            {(one) => (
              <Button label={getDisplayName(state(), one)} onClick={() => setInspected(one)} />
            )}
          </For>
        </div>
      </Show>

      <Switch>
        <Match when={sheet() === 'add'}>
          <AddSheet battle={props.battle} onClose={back} onDone={props.close} />
        </Match>
        <Match when={sheet() === 'grid' && gridOf(state().space)}>
          {(current) => (
            <GridSheet battle={props.battle} grid={current()} onClose={back} onDone={props.close} />
          )}
        </Match>
        <Match when={sheet() === 'end'}>
          <EndSheet
            sides={sideSchema.options}
            verdictOf={(winner) => terms.verdicts[winner ?? 'draw']}
            onEnd={(winner) => props.battle.act(GM, { type: 'end', winner }) && props.close()}
            onClose={back}
          />
        </Match>
        <Match when={inspected()} keyed>
          {(one) => <CharacterSheet battle={props.battle} of={one} onClose={props.close} />}
        </Match>
      </Switch>
    </Show>
  );
}

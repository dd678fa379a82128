import type { JSX } from '@solidjs/web';
import { For, Show } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import { Button } from '../../../ui/button';
import { ConcedeButton } from '../../../ui/cards/concede';
import { Toggle } from '../../../ui/fields';
import type { BattleProps } from '../../../ui/game-view';
import { refreshLines } from '../i18n/how-to-play';
import { ruleNames, seatNames } from '../i18n/terms';
import type { Action } from '../rules/actions';
import type { Weiss } from '../rules/types';
import { isSeat, type Seat } from '../rules/vocabulary';
import { habits, setHabits } from './sealed/chair';

const say = {
  hold: { en: 'Stop at every step', ja: 'すべてのステップで止まる' },
  holdHint: {
    en: 'For an ability that the game does not pause for.',
    ja: 'ゲームが止まらない場面で能力を使うときに。',
  },
  curtain: { en: 'Hide hands while passing the phone', ja: '端末を渡すとき手札を隠す' },
  correct: { en: 'Correct the position', ja: '盤面を修正' },
};

export function WeissMenu(props: BattleProps<Weiss> & { close: () => void }): JSX.Element {
  const state = (): Weiss['state'] => props.battle.state;
  const seats = (): Seat[] => (state().result ? [] : props.battle.mySeats().filter(isSeat));
  const actAndClose = (seat: Seat, action: Action): void => {
    if (props.battle.act(seat, action)) props.close();
  };

  return (
    <>
      <For each={seats()}>
        {(seat) => (
          <>
            <h3>{t(seatNames[seat])}</h3>
            <div class="pairs">
              <Show when={!state().paper}>
                <Button
                  label={say.correct}
                  onClick={() => actAndClose(seat, { type: 'correct' })}
                />
              </Show>
              <ConcedeButton
                side={seatNames[seat]}
                onConcede={() => actAndClose(seat, { type: 'concede' })}
              />
            </div>
            <Show when={!state().paper}>
              <Toggle
                label={say.hold}
                hint={say.holdHint}
                value={state().players[seat].holds}
                onChange={(on) => props.battle.act(seat, { type: 'hold', on })}
              />
            </Show>
          </>
        )}
      </For>
      <Show when={seats().length > 1 && !state().paper}>
        <Toggle
          label={say.curtain}
          value={habits.curtain}
          onChange={(curtain) => setHabits({ curtain })}
        />
      </Show>
      <p class="hint">
        {t(ruleNames[state().refresh])} · {t(refreshLines[state().refresh])}
      </p>
    </>
  );
}

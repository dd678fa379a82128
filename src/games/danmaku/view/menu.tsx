import type { JSX } from '@solidjs/web';
import { createSignal, For, Match, Show, Switch, untrack } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import { Button } from '../../../ui/button';
import { ConcedeButton } from '../../../ui/cards/concede';
import { Toggle } from '../../../ui/fields';
import type { BattleProps } from '../../../ui/game-view';
import { Sheet } from '../../../ui/sheet';
import { Stepper } from '../../../ui/stepper';
import { referee } from '../i18n/referee';
import { terms, verdictOf } from '../i18n/terms';
import type { Action } from '../rules/actions';
import { isSide, type Side, SIDES } from '../rules/sides';
import { type Contest, MAX_LIFE, type Vitals } from '../rules/state';
import type { Danmaku } from '../rules/types';
import { LOSING_ACCIDENT } from '../rules/vitals';
import { setSound, sound } from './feedback';

const say = {
  sound: { en: 'Sound', ja: '効果音' },
  correct: { en: 'Correct the score', ja: '数値を修正' },
  apply: { en: 'Correct', ja: '修正する' },
  accidents: { en: 'Accidents', ja: '弾幕事故' },
  finish: { en: 'End the match', ja: '対戦を終了' },
};

export function DanmakuMenu(props: BattleProps<Danmaku> & { close: () => void }): JSX.Element {
  const [sheet, setSheet] = createSignal<'correct' | 'finish'>();
  const back = (): void => setSheet(undefined);
  const seat = (): Side | undefined => props.battle.mySeats().find(isSide);
  const contest = (): Contest | undefined => {
    const { current } = props.battle.state;
    return current.mode === 'lobby' || current.result || !seat() ? undefined : current;
  };
  function act(action: Action): void {
    if (props.battle.act(seat() ?? '', action)) props.close();
  }

  return (
    <>
      <Toggle label={say.sound} value={sound.on} onChange={(on) => setSound({ on })} />
      <Show when={contest()}>
        {(now) => (
          <>
            <div class="pairs">
              <Button label={say.correct} onClick={() => setSheet('correct')} />
              <Button label={say.finish} onClick={() => setSheet('finish')} />
              <Show when={props.battle.mySeats().length === 1 && seat()}>
                {(side) => (
                  <ConcedeButton
                    side={terms.sides[side()]}
                    onConcede={() => act({ type: 'concede' })}
                  />
                )}
              </Show>
            </div>
            <Switch>
              <Match when={sheet() === 'correct'}>
                <Sheet title={say.correct} onClose={back}>
                  <For each={SIDES}>
                    {(who) => <Correction who={who} vitals={now().players[who]} onApply={act} />}
                  </For>
                </Sheet>
              </Match>
              <Match when={sheet() === 'finish'}>
                <Sheet title={say.finish} onClose={back}>
                  <For each={[...SIDES, undefined]}>
                    {(winner) => (
                      <Button
                        label={verdictOf(
                          { winner, reason: 'agreed' },
                          winner && now().players[winner].name,
                        )}
                        onClick={() => act({ type: 'finish', winner })}
                      />
                    )}
                  </For>
                </Sheet>
              </Match>
            </Switch>
          </>
        )}
      </Show>
    </>
  );
}

interface CorrectionProps {
  who: Side;
  vitals: Vitals;
  onApply: (action: Action) => void;
}

function Correction(props: CorrectionProps): JSX.Element {
  const before = untrack(() => ({ ...props.vitals }));
  const [life, setLife] = createSignal(before.life);
  const [accidents, setAccidents] = createSignal(before.accidents);
  return (
    <section class="stack" aria-label={t(before.name)}>
      <h3 class="clip">{t(before.name)}</h3>
      <Stepper
        label={referee.figures.life}
        value={life()}
        least={0}
        most={MAX_LIFE}
        onChange={setLife}
      />
      <Stepper
        label={say.accidents}
        value={accidents()}
        least={0}
        most={LOSING_ACCIDENT}
        onChange={setAccidents}
      />
      <Button
        label={say.apply}
        tone="primary"
        disabled={life() === before.life && accidents() === before.accidents}
        onClick={() =>
          props.onApply({ type: 'correct', who: props.who, life: life(), accidents: accidents() })
        }
      />
    </section>
  );
}

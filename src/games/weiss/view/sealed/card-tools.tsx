import type { JSX } from '@solidjs/web';
import { For, Show } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { Button } from '../../../../ui/button';
import { capitalise } from '../../../../ui/cards/labels';
import { createDraft } from '../../../../ui/draft';
import { Toggle } from '../../../../ui/fields';
import { Stepper } from '../../../../ui/stepper';
import { placeNames, poseNames, statNames } from '../../i18n/terms';
import type { Step } from '../../rules/script';
import { characterOf, faceOf, type Ref } from '../../rules/state';
import { PLACES, POSES } from '../../rules/vocabulary';
import type { Chair } from './chair';

const say = {
  moveTo: { en: 'Move it to', ja: '移動先' },
  show: { en: 'Show it to the opponent', ja: '相手に見せる' },
  nextTurn: { en: 'Until the end of the opponent’s next turn', ja: '次の相手のターンの終わりまで' },
  give: { en: 'Give to this one', ja: 'このキャラに与える' },
  giveAll: { en: 'Give to all of mine', ja: '自分のキャラすべてに' },
};

const CHANGES = [
  { stat: 'power', most: 50_000, step: 500 },
  { stat: 'soul', most: 9, step: 1 },
  { stat: 'level', most: 9, step: 1 },
] as const;

export const DESTINATIONS = PLACES.filter((place) => place !== 'resolution');

/** What an ability that is run by hand can do to one card. */
export function CardTools(props: { chair: Chair; of: Ref }): JSX.Element {
  const [bonus, setBonus] = createDraft({ power: 0, soul: 0, level: 0, nextTurn: false });

  function perform(step: Step): void {
    if (props.chair.act({ type: 'step', step, on: props.of })) props.chair.setPeek(undefined);
  }

  const give = (on: 'chosen' | 'all'): void => {
    const changes = { power: bonus.power, soul: bonus.soul, level: bonus.level };
    perform({ do: 'boost', on, bonus: changes, nextTurn: bonus.nextTurn });
  };

  return (
    <>
      <Show when={characterOf(props.chair.state, props.of.seat, props.of.card)}>
        <For each={CHANGES}>
          {({ stat, most, step }) => (
            <Stepper
              label={statNames[stat]}
              {...{ least: -most, most, step }}
              value={bonus[stat]}
              onChange={(value) => setBonus({ [stat]: value })}
            />
          )}
        </For>
        <Toggle
          label={say.nextTurn}
          value={bonus.nextTurn}
          onChange={(nextTurn) => setBonus({ nextTurn })}
        />
        <div class="pairs">
          <Button label={say.give} tone="primary" onClick={() => give('chosen')} />
          <Button label={say.giveAll} onClick={() => give('all')} />
        </div>
        <div class="row">
          <For each={POSES}>
            {(pose) => (
              <Button
                class="grow"
                label={poseNames[pose]}
                onClick={() => perform({ do: 'pose', on: 'chosen', pose })}
              />
            )}
          </For>
        </div>
      </Show>
      <Show when={!faceOf(props.chair.state, props.of)}>
        <Button label={say.show} onClick={() => perform({ do: 'show', on: 'chosen' })} />
      </Show>
      <h3>{t(say.moveTo)}</h3>
      <div class="row wrap">
        <For each={DESTINATIONS}>
          {(to) => (
            <Button
              style={{ flex: 'auto' }}
              label={capitalise(placeNames[to])}
              onClick={() => perform({ do: 'send', on: 'chosen', to })}
            />
          )}
        </For>
      </div>
    </>
  );
}

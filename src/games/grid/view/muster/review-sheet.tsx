import type { JSX } from '@solidjs/web';
import { createSignal, For, Show } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { Token } from '../../../../ui/board/token';
import { Button } from '../../../../ui/button';
import { Sheet } from '../../../../ui/sheet';
import { statsText } from '../../i18n/ability-text';
import { terms } from '../../i18n/terms';
import { rosterOf } from '../../rules/deployment';
import { activationRate } from '../../rules/influence';
import { judgeOf } from '../../rules/seats';
import { openAbility, type Team, type Unit } from '../../rules/state';
import { AbilityCard } from '../ability-card';
import { RateSheet, rateTitle } from '../rulings/rate-sheet';
import type { GridBattle } from '../seating';

const say = {
  approve: { en: 'Approve these rates', ja: 'この発動率を承認' },
  later: {
    en: 'Secret: its rate is approved at its first use.',
    ja: 'シークレット能力の発動率は、初使用時に承認します。',
  },
};

export function ReviewSheet(props: {
  battle: GridBattle;
  team: Team;
  onClose: () => void;
}): JSX.Element {
  const [rated, setRated] = createSignal<Unit>();

  function approve(): void {
    const seat = judgeOf(props.battle.state, props.team);
    if (props.battle.act(seat, { type: 'approve', team: props.team })) props.onClose();
  }

  return (
    <Sheet title={props.battle.state.teams[props.team].name ?? ''} onClose={props.onClose}>
      <For each={rosterOf(props.battle.state, props.team)}>
        {(unit) => (
          <>
            <div class="row">
              <Token of={unit} size={34} />
              <p class="grow">
                <strong>{t(unit.name)}</strong> <span class="hint">{t(statsText(unit.stats))}</span>
              </p>
              <Show when={openAbility(unit)}>
                <Button label={rateTitle} onClick={() => setRated(unit)} />
              </Show>
            </div>
            <Show
              when={openAbility(unit)}
              fallback={<p class="hint">{t(unit.ability ? say.later : terms.noAbility)}</p>}
            >
              {(ability) => (
                <>
                  <AbilityCard
                    ability={ability()}
                    rate={activationRate(props.battle.state, unit, ability())}
                  />
                  <Show when={rated() === unit}>
                    <RateSheet
                      battle={props.battle}
                      unit={unit}
                      ability={ability()}
                      onClose={() => setRated(undefined)}
                    />
                  </Show>
                </>
              )}
            </Show>
          </>
        )}
      </For>
      <Button class="sticky" tone="primary" label={say.approve} onClick={approve} />
    </Sheet>
  );
}

import type { JSX } from '@solidjs/web';
import { createSignal, Match, Show, Switch } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { ApplyButton } from '../../../../ui/board/rulings';
import { Button } from '../../../../ui/button';
import type { Ability } from '../../rules/ability';
import { openAbility, type Unit } from '../../rules/state';
import { AbilitySheet } from '../editor/ability-sheet';
import { CharacterSheet } from '../editor/character-sheet';
import { newAbility, newRuling } from '../editor/draft';
import { correct } from '../seating';
import { CorrectionSheet, correctionTitle } from './correction-sheet';
import type { ToolProps } from './form-sheet';
import { RateSheet, rateTitle } from './rate-sheet';
import { toolsTitle } from './tools';

const say = {
  impose: { en: 'Cast any effect', ja: '任意の効果を適用' },
  aim: { en: 'Aim it', ja: '対象を選ぶ' },
  rewrite: { en: 'Rewrite its ability', ja: '能力を書き換える' },
};

export function UnitTools(
  props: ToolProps & { unit: Unit; onImpose?: (ability: Ability) => void },
): JSX.Element {
  const [tool, setTool] = createSignal<'correct' | 'rate' | 'rewrite' | 'impose'>();
  const [draft, setDraft] = createSignal(newAbility());
  const close = (): void => setTool(undefined);

  function edit(which: 'rewrite' | 'impose', ability: Ability): void {
    setDraft({ ...ability });
    setTool(which);
  }

  return (
    <>
      <h3>{t(toolsTitle)}</h3>
      <div class="pairs">
        <Show when={props.onImpose}>
          <Button label={correctionTitle} onClick={() => setTool('correct')} />
          <Button label={say.impose} onClick={() => edit('impose', newRuling())} />
        </Show>
        <Show when={openAbility(props.unit)}>
          <Button label={rateTitle} onClick={() => setTool('rate')} />
        </Show>
        <Button
          label={say.rewrite}
          onClick={() => edit('rewrite', openAbility(props.unit) ?? newAbility())}
        />
      </div>
      <Switch>
        <Match when={tool() === 'correct'}>
          <CorrectionSheet battle={props.battle} unit={props.unit} onClose={close} />
        </Match>
        <Match when={tool() === 'rate' && openAbility(props.unit)}>
          {(ability) => (
            <RateSheet
              battle={props.battle}
              unit={props.unit}
              ability={ability()}
              onClose={close}
            />
          )}
        </Match>
        <Match when={tool() === 'rewrite'}>
          <AbilitySheet
            GuestSheet={CharacterSheet}
            value={draft()}
            onChange={setDraft}
            fs={props.unit.stats.fs}
            onClose={close}
          >
            <ApplyButton
              onClick={() =>
                correct(props.battle, { type: 'rewrite', who: props.unit.id, ability: draft() }) &&
                close()
              }
            />
          </AbilitySheet>
        </Match>
        <Match when={tool() === 'impose'}>
          <AbilitySheet
            GuestSheet={CharacterSheet}
            value={draft()}
            onChange={setDraft}
            purpose="ruling"
            onClose={close}
          >
            <Button
              class="sticky"
              tone="primary"
              label={say.aim}
              onClick={() => props.onImpose?.(draft())}
            />
          </AbilitySheet>
        </Match>
      </Switch>
    </>
  );
}

// The dock while play has stopped for a person's judgement.
import type { JSX } from '@solidjs/web';
import { createSignal, Show } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { Button } from '../../../../ui/button';
import { Gavel } from '../../../../ui/icons';
import { Sheet } from '../../../../ui/sheet';
import { describeAbility, describeWorking } from '../../i18n/ability-text';
import { cellName } from '../../rules/board';
import { activationRate } from '../../rules/influence';
import { openAbility, type Unit, unitOf } from '../../rules/state';
import type { Prompt } from '../../rules/types';
import type { Command } from '../command';
import { RateSheet, rateTitle } from '../rulings/rate-sheet';
import { RulingTools, toolsTitle } from '../rulings/tools';
import { type GridBattle, isAsked, mayCorrect } from '../seating';
import type { Inspector } from '../sheets/inspector';
import { Panel } from './panel';
import { PieceChips } from './piece-chips';

const say = {
  approve: { en: 'Approve', ja: '承認' },
  sendBack: { en: 'Send back', ja: '差し戻す' },
  how: { en: 'Tap a piece to correct it.', ja: '駒をタップして修正します。' },
  goOn: { en: 'Ruled: play on', ja: '裁定を終えて続行' },
  rateNow: { en: 'Its rate now:', ja: '現在の発動率：' },
};

export function VetPanel(props: { battle: GridBattle; unit: Unit }): JSX.Element {
  const [setsRate, setSetsRate] = createSignal(false);
  return (
    <Show when={openAbility(props.unit)}>
      {(ability) => (
        <Panel
          battle={props.battle}
          note={
            <>
              <strong>
                {t(props.unit.name)} · {t(ability().name)}
              </strong>{' '}
              {t(describeAbility(ability()))}{' '}
              <mark>
                {t(say.rateNow)} {activationRate(props.battle.state, props.unit, ability())}%
              </mark>
            </>
          }
        >
          <Show when={mayCorrect(props.battle)}>
            <Button label={rateTitle} icon={<Gavel />} iconOnly onClick={() => setSetsRate(true)} />
          </Show>
          <Show when={isAsked(props.battle)}>
            <Button label={say.sendBack} onClick={() => props.battle.answer([1])} />
            <Button
              class="grow"
              tone="primary"
              label={say.approve}
              onClick={() => props.battle.answer([0])}
            />
          </Show>
          <Show when={setsRate()}>
            <RateSheet
              battle={props.battle}
              unit={props.unit}
              ability={ability()}
              onClose={() => setSetsRate(false)}
            />
          </Show>
        </Panel>
      )}
    </Show>
  );
}

interface RulingPanelProps {
  battle: GridBattle;
  command: Command;
  inspect: Inspector;
  prompt: Extract<Prompt, { type: 'ruling' }>;
}

export function RulingPanel(props: RulingPanelProps): JSX.Element {
  const [showsTools, setShowsTools] = createSignal(false);
  const involved = (): Unit[] =>
    [...new Set([...props.prompt.targets, props.prompt.who])].map((id) =>
      unitOf(props.battle.state, id),
    );
  return (
    <Panel
      battle={props.battle}
      note={
        <>
          <mark>
            {t(props.prompt.ability.name)}
            {props.prompt.cell !== undefined && ` (${cellName(props.prompt.cell)})`}
          </mark>{' '}
          {t(describeWorking(props.prompt.ability))} <span class="hint">{t(say.how)}</span>
        </>
      }
      chips={
        <PieceChips
          state={props.battle.state}
          command={props.command}
          inspect={props.inspect}
          otherwise={involved()}
        />
      }
    >
      <Show when={mayCorrect(props.battle)}>
        <Button label={toolsTitle} icon={<Gavel />} iconOnly onClick={() => setShowsTools(true)} />
      </Show>
      <Show when={isAsked(props.battle)}>
        <Button
          class="grow"
          tone="primary"
          label={say.goOn}
          onClick={() => props.battle.answer([0])}
        />
      </Show>
      <Show when={showsTools()}>
        <Sheet title={toolsTitle} onClose={() => setShowsTools(false)}>
          <RulingTools battle={props.battle} close={() => setShowsTools(false)} />
        </Sheet>
      </Show>
    </Panel>
  );
}

import type { JSX } from '@solidjs/web';
import { createSignal, untrack } from 'solid-js';
import type { Ability } from '../../rules/ability';
import { activationRate } from '../../rules/influence';
import type { Unit } from '../../rules/state';
import { AbilityCard } from '../ability-card';
import { RateFields } from '../editor/rate-fields';
import { FormSheet, type ToolProps } from './form-sheet';

export const rateTitle = { en: 'Set the rate', ja: '発動率を変更' };

export function RateSheet(props: ToolProps & { unit: Unit; ability: Ability }): JSX.Element {
  const [draft, setDraft] = createSignal(untrack(() => ({ ...props.ability })));
  return (
    <FormSheet
      battle={props.battle}
      onClose={props.onClose}
      title={rateTitle}
      correction={{
        type: 'rate',
        who: props.unit.id,
        rate: draft().rate,
        final: draft().finalRate ?? false,
      }}
    >
      <AbilityCard
        ability={draft()}
        rate={activationRate(props.battle.state, props.unit, draft())}
      />
      <RateFields value={draft()} onChange={setDraft} />
    </FormSheet>
  );
}

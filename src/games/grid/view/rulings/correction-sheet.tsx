import type { JSX } from '@solidjs/web';
import { createSignal, For, Show } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { Toggle } from '../../../../ui/fields';
import { Stepper } from '../../../../ui/stepper';
import { asLabel } from '../../../../engine/phrasing';
import { PLACES } from '../../i18n/corrections';
import { terms } from '../../i18n/terms';
import { MAX_STAT, STATS } from '../../rules/ability';
import type { Changes } from '../../rules/actions';
import type { Unit } from '../../rules/state';
import { MapPicker } from '../map-picker';
import { Options } from '../options';
import { FormSheet, type ToolProps } from './form-sheet';

export const correctionTitle = { en: 'Stats and place', ja: 'ステータスと位置' };

const say = {
  hint: {
    en: 'These are its own stats, before attached effects and fields. Stamina 0 kills, and more revives.',
    ja: '付与やフィールドを含まない値です。体力を0にすると死亡し、1以上にすると生き返ります。',
  },
  place: { en: 'Place', ja: '場所' },
  cell: { en: 'Cell', ja: 'マス' },
  acted: { en: 'Has acted in this phase', ja: 'このフェイズは行動済み' },
  resting: { en: 'Resting', ja: '能力休み' },
  armed: { en: 'Counter armed', ja: 'カウンター待ち受け' },
};

export function CorrectionSheet(props: ToolProps & { unit: Unit }): JSX.Element {
  const [changes, setChanges] = createSignal<Changes>({});
  const change = (more: Changes): unknown => setChanges({ ...changes(), ...more });
  const isEmpty = (): boolean =>
    Object.values<unknown>(changes()).every((value) => value === undefined);
  const places = ['map', 'bench', 'gone'] as const;
  return (
    <FormSheet
      battle={props.battle}
      onClose={props.onClose}
      title={props.unit.name}
      correction={
        isEmpty() ? undefined : { type: 'correct', who: props.unit.id, changes: changes() }
      }
    >
      <p class="hint">{t(say.hint)}</p>
      <For each={STATS}>
        {(stat) => (
          <Stepper
            label={asLabel(terms.stats[stat])}
            least={0}
            most={MAX_STAT}
            value={changes().stats?.[stat] ?? props.unit.stats[stat]}
            onChange={(value) => change({ stats: { ...changes().stats, [stat]: value } })}
          />
        )}
      </For>
      <Options
        label={say.place}
        keys={places}
        names={PLACES}
        value={changes().place ?? places.find((place) => place === props.unit.place)}
        onChange={(place) => change({ place })}
      />
      <MapPicker
        label={say.cell}
        board={props.battle.state.board}
        units={props.battle.state.units}
        picked={[changes().cell ?? props.unit.cell]}
        onPick={(cell) => change({ cell })}
      />
      <Toggle
        label={say.acted}
        value={changes().acted ?? props.unit.acted}
        onChange={(acted) => change({ acted })}
      />
      <Toggle
        label={say.resting}
        value={changes().resting ?? props.unit.restsThrough !== undefined}
        onChange={(resting) => change({ resting })}
      />
      <Show when={props.unit.armed}>
        <Toggle
          label={say.armed}
          value={changes().armed ?? true}
          onChange={(on) => change({ armed: on ? undefined : false })}
        />
      </Show>
    </FormSheet>
  );
}

import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import { type EditorProps, createFields, offForNone } from '../../../../ui/library/editor';
import { Toggle } from '../../../../ui/fields';
import { Stepper } from '../../../../ui/stepper';
import { terms } from '../../i18n/terms';
import { type Ability, AFFECTS, TARGETS } from '../../rules/ability';
import { MAX_RANGE, SHAPES } from '../../rules/board';
import { DurationField } from './duration-field';
import { Picked } from './picked';

const say = {
  range: { en: 'Range', ja: '範囲' },
  size: { en: 'Reach in cells', ja: '範囲の広さ' },
  targets: { en: 'Targets', ja: '対象' },
  affects: { en: 'Affects', ja: '対象の陣営' },
  turns: { en: 'Duration', ja: '持続ターン数' },
  survives: { en: 'Survives the caster’s death', ja: '死亡非解除' },
  targetNames: {
    self: { en: 'Self', ja: '自分' },
    one: { en: 'One', ja: '1人' },
    cell: { en: 'A cell', ja: '1マス' },
    all: { en: 'All in range', ja: '範囲内全員' },
  },
  affectsNames: {
    enemies: { en: 'Enemies', ja: '敵' },
    allies: { en: 'Allies', ja: '味方' },
    both: { en: 'Both', ja: '敵味方' },
  },
};

export function AimFields(props: EditorProps<Ability>): JSX.Element {
  const { field } = createFields(props);
  const edit = (changes: Partial<Ability>): Ability => ({ ...props.value, ...changes });
  return (
    <>
      <Picked
        label={say.range}
        keys={SHAPES}
        names={terms.shapes}
        value={props.value.range.shape}
        edit={(shape) => edit({ range: { ...props.value.range, shape } })}
        onChange={props.onChange}
      />
      <Show when={!['cell', 'map'].includes(props.value.range.shape)}>
        <Stepper
          label={say.size}
          least={1}
          most={MAX_RANGE}
          value={props.value.range.size}
          onChange={(size) => props.onChange(edit({ range: { ...props.value.range, size } }))}
        />
      </Show>
      <Show when={props.value.type !== 'summon'}>
        <Picked
          label={say.targets}
          keys={TARGETS}
          names={say.targetNames}
          value={props.value.targets}
          edit={(targets) => edit({ targets })}
          onChange={props.onChange}
        />
        <Show when={props.value.targets !== 'self'}>
          <Picked
            label={say.affects}
            keys={AFFECTS}
            names={say.affectsNames}
            value={props.value.affects}
            edit={(affects) => edit({ affects })}
            onChange={props.onChange}
          />
        </Show>
      </Show>
      <Show when={props.value.type !== 'instant'}>
        <DurationField
          label={say.turns}
          least={props.value.type === 'special' ? 0 : 1}
          {...field('turns')}
        />
        <Toggle label={say.survives} {...offForNone(field('survives'))} />
      </Show>
    </>
  );
}

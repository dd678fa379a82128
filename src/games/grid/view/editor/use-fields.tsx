import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import { type EditorProps, createFields, offForNone } from '../../../../ui/library/editor';
import { Toggle } from '../../../../ui/fields';
import { Stepper } from '../../../../ui/stepper';
import { terms } from '../../i18n/terms';
import {
  type Ability,
  type Counter,
  MAX_AMOUNT,
  STATS,
  STYLES,
  TIMINGS,
  TRIGGERS,
} from '../../rules/ability';
import styles from '../forms.module.css';
import { Options } from '../options';
import { withStyle } from './draft';
import { DurationField } from './duration-field';
import { Picked } from './picked';
import { RateFields } from './rate-fields';

const say = {
  style: { en: 'Style', ja: 'スタイル' },
  trigger: { en: 'Set off by', ja: '発動条件' },
  timing: { en: 'Fires', ja: 'タイミング' },
  armed: { en: 'Turns armed', ja: '待ち受けターン数' },
  success: { en: 'Success rate %', ja: '成功率（%）' },
  cost: { en: 'Cost', ja: '消費量' },
  paidIn: { en: 'Paid in', ja: '消費するステータス' },
  spirit: { en: 'Spirit attack', ja: '精神攻撃' },
  spiritHint: {
    en: 'Works 0/25/50/100% against spirit 3+/2/1/0.',
    ja: '精神力3以上/2/1/0に0/25/50/100%で効きます。',
  },
};

/** How an ability is set off and paid for, which a ruling's effect has no need of. */
export function UseFields(props: EditorProps<Ability>): JSX.Element {
  const { field, change } = createFields(props);
  const rearm = (counter: Counter, changes: Partial<Counter>): void =>
    change({ counter: { ...counter, ...changes } });
  return (
    <>
      <Picked
        label={say.style}
        keys={STYLES}
        names={terms.styles}
        value={props.value.style}
        edit={(style) => withStyle(props.value, style)}
        onChange={props.onChange}
      />
      <Show when={props.value.counter}>
        {(counter) => (
          <div class={`stack ${styles.group}`}>
            <Options
              label={say.trigger}
              keys={TRIGGERS}
              names={terms.triggers}
              value={counter().trigger}
              onChange={(trigger) => rearm(counter(), { trigger })}
            />
            <Options
              label={say.timing}
              keys={TIMINGS}
              names={terms.timings}
              value={counter().timing}
              onChange={(timing) => rearm(counter(), { timing })}
            />
            <DurationField
              label={say.armed}
              value={counter().turns}
              onChange={(turns) => rearm(counter(), { turns })}
            />
          </div>
        )}
      </Show>
      <RateFields {...props} />
      <Stepper label={say.success} least={0} most={100} step={5} {...field('success')} />
      <Stepper
        label={say.cost}
        least={0}
        most={MAX_AMOUNT}
        value={props.value.cost?.amount ?? 0}
        onChange={(amount) =>
          change({
            cost: amount > 0 ? { stat: props.value.cost?.stat ?? 'spirit', amount } : undefined,
          })
        }
      />
      <Show when={props.value.cost}>
        {(cost) => (
          <Options
            label={say.paidIn}
            keys={STATS}
            names={terms.stats}
            value={cost().stat}
            onChange={(stat) => change({ cost: { ...cost(), stat } })}
          />
        )}
      </Show>
      <Toggle label={say.spirit} hint={say.spiritHint} {...offForNone(field('spiritAttack'))} />
    </>
  );
}

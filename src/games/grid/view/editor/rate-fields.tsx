import type { JSX } from '@solidjs/web';
import { type EditorProps, createFields, offForNone } from '../../../../ui/library/editor';
import { Toggle } from '../../../../ui/fields';
import { Stepper } from '../../../../ui/stepper';
import type { Ability } from '../../rules/ability';

const say = {
  rate: { en: 'Activation rate %', ja: '発動率（%）' },
  final: { en: 'This is the final rate', ja: 'これを最終発動率とする' },
  finalHint: {
    en: 'Otherwise it is a base, times 1 + FS/10.',
    ja: 'オフなら基本値で、(1＋FS÷10)倍されます。',
  },
};

export function RateFields(props: EditorProps<Ability>): JSX.Element {
  const { field } = createFields(props);
  return (
    <>
      <Stepper label={say.rate} least={0} most={100} step={5} {...field('rate')} />
      <Toggle label={say.final} hint={say.finalHint} {...offForNone(field('finalRate'))} />
    </>
  );
}

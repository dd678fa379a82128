import type { JSX } from '@solidjs/web';
import {
  type EditorProps,
  createFields,
  offForNone,
  type CollectionDefinition,
  zeroForNone,
} from '../../../../ui/library/editor';
import { Toggle } from '../../../../ui/fields';
import { Glyph } from '../../../../ui/glyph';
import { Stepper } from '../../../../ui/stepper';
import { statusKind } from '../../kinds';
import { MAX_HP, MAX_VALUE, type Status } from '../../rules/cards';
import { statusGlyph } from '../glyphs';

export const roundsLabel = {
  en: 'Rounds (0 lasts until removed)',
  ja: 'ラウンド数（0は解除まで）',
};

const say = {
  hpPerRound: { en: 'HP each round', ja: '毎ラウンドのHP増減' },
  speed: { en: 'Action value change', ja: '行動値の増減' },
  armour: { en: 'Damage reduction', ja: 'ダメージ軽減' },
  binds: { en: 'Stops moving and fleeing', ja: '移動・逃走を封じる' },
  harmful: { en: 'Harmful', ja: '悪い状態' },
  harmfulHint: { en: 'A cure removes it.', ja: '解除の効果で取り除かれます。' },
};

function StatusEditor(props: EditorProps<Status>): JSX.Element {
  const { field } = createFields(props);
  return (
    <>
      <Stepper label={roundsLabel} least={0} most={99} {...zeroForNone(field('rounds'))} />
      <Stepper
        label={say.hpPerRound}
        least={-MAX_HP}
        most={MAX_HP}
        {...zeroForNone(field('hpPerRound'))}
      />
      <Stepper
        label={say.speed}
        least={-MAX_VALUE}
        most={MAX_VALUE}
        {...zeroForNone(field('speed'))}
      />
      <Stepper label={say.armour} least={0} most={MAX_HP} {...zeroForNone(field('armour'))} />
      <Toggle label={say.binds} {...offForNone(field('binds'))} />
      <Toggle label={say.harmful} hint={say.harmfulHint} {...offForNone(field('harmful'))} />
    </>
  );
}

export const statusShelf: CollectionDefinition<Status> = {
  kind: statusKind,
  Editor: StatusEditor,
  Icon: (props) => <Glyph path={statusGlyph(props.value)} size="22" />,
};

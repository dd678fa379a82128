import type { JSX } from '@solidjs/web';
import { Show, untrack } from 'solid-js';
import {
  type EditorProps,
  createFields,
  offForNone,
  listOptions,
  type CollectionDefinition,
  zeroForNone,
} from '../../../../ui/library/editor';
import { EditSheet } from '../../../../ui/library/item-sheet';
import { PartList } from '../../../../ui/library/part-list';
import { PickButton } from '../../../../ui/library/collection-view';
import { Choice, Toggle } from '../../../../ui/fields';
import { Glyph } from '../../../../ui/glyph';
import { Stepper } from '../../../../ui/stepper';
import { terms } from '../../i18n/terms';
import { cardKind, statusKind } from '../../kinds';
import {
  type Card,
  hasEffect,
  inferTarget,
  MAX_HP,
  MAX_VALUE,
  picksTarget,
} from '../../rules/cards';
import { CardDetail } from '../card';
import { cardLook, statusGlyph } from '../glyphs';
import { AmountField } from './amount-field';
import { statusShelf } from './status';

const say = {
  cost: { en: 'Cost', ja: 'コスト' },
  target: { en: 'Target', ja: '対象' },
  range: { en: 'Range', ja: '射程' },
  damage: { en: 'Damage', ja: 'ダメージ' },
  threshold: { en: 'Taken off the roll', ja: '出目から引く値' },
  heal: { en: 'Healing', ja: '回復' },
  revive: { en: 'Reviving', ja: '蘇生' },
  move: { en: 'Move', ja: '移動' },
  cure: { en: 'Ends harmful statuses', ja: '悪い状態を解除' },
  addStatus: { en: 'Give a status', ja: '状態を付与する' },
  exit: { en: 'Leaves the battle', ja: '戦闘からの離脱' },
};

const EXITS: { value: Card['exit']; label: typeof say.exit }[] = [
  { value: undefined, label: { en: 'No', ja: 'しない' } },
  { value: 'fled', label: { en: 'Flees', ja: '逃走' } },
  { value: 'surrendered', label: { en: 'Surrenders', ja: '降伏' } },
];

function CardEditor(props: EditorProps<Card>): JSX.Element {
  // A new card's target follows its effects, as in a file or a table, until one is chosen.
  let isTargetChosen = untrack(
    () => hasEffect(props.value) || props.value.target !== cardKind.blank.target,
  );
  const { field, change } = createFields<Card>({
    get value() {
      return props.value;
    },
    onChange: (card) =>
      props.onChange(
        isTargetChosen || !hasEffect(card) ? card : { ...card, target: inferTarget(card) },
      ),
  });

  function chooseTarget(target: Card['target']): void {
    isTargetChosen = true;
    change({ target });
  }

  return (
    <>
      <CardDetail card={props.value} />
      <Stepper label={say.cost} least={1} most={MAX_VALUE} {...field('cost')} />
      <Choice
        label={say.target}
        options={listOptions(terms.targets)}
        value={props.value.target}
        onChange={chooseTarget}
      />
      <Show when={picksTarget(props.value)}>
        <Stepper label={say.range} least={0} most={99} {...field('range')} />
      </Show>
      <AmountField label={say.damage} {...field('damage')} />
      <Show when={props.value.damage}>
        <Stepper
          label={say.threshold}
          least={0}
          most={MAX_HP}
          {...zeroForNone(field('threshold'))}
        />
      </Show>
      <AmountField label={say.heal} {...field('heal')} />
      <AmountField label={say.revive} {...field('revive')} />
      <Stepper label={say.move} least={0} most={99} {...zeroForNone(field('move'))} />
      <Toggle label={say.cure} {...offForNone(field('cure'))} />
      <Show
        when={props.value.status}
        fallback={
          <PickButton
            title={say.addStatus}
            view={statusShelf}
            onPick={(status) => change({ status })}
          />
        }
      >
        {(given) => (
          <PartList
            label={statusKind.name}
            value={[given()]}
            onChange={([status]) => change({ status })}
            title={({ name }) => name}
            detail={(status) => statusKind.describe(status)}
            icon={(status) => <Glyph path={statusGlyph(status)} size="22" />}
            sheet={(part) => <EditSheet view={statusShelf} {...part} />}
          />
        )}
      </Show>
      <Choice label={say.exit} options={EXITS} {...field('exit')} />
    </>
  );
}

export const cardShelf: CollectionDefinition<Card> = {
  kind: cardKind,
  Editor: CardEditor,
  Icon: (props) => <Glyph path={cardLook(props.value).glyph} size="22" />,
};

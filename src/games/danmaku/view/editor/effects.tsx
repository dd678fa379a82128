import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { words } from '../../../../ui/i18n/words';
import { type EditorProps, listOptions } from '../../../../ui/library/editor';
import { PartList, type PartProps } from '../../../../ui/library/part-list';
import { Button } from '../../../../ui/button';
import { Choice, Toggle } from '../../../../ui/fields';
import { Plus } from '../../../../ui/icons';
import { Sheet } from '../../../../ui/sheet';
import { Stepper } from '../../../../ui/stepper';
import type { Name } from '../../../../engine/text';
import { effectsText } from '../../i18n/card-text';
import { type Effect, MAX_AMOUNT, MAX_EFFECTS } from '../../rules/cards';

export const amountLabel = { en: 'Amount', ja: '量' };
export const firstEffect: Effect = { do: 'damage', amount: 1 };

const say = {
  effect: { en: 'Effect', ja: '効果' },
  add: { en: 'Add an effect', ja: '効果を追加' },
  which: { en: 'Which card', ja: '対象のカード' },
  forGood: { en: 'They cannot return', ja: '山札に戻せない' },
};

const DOINGS: Record<Effect['do'], Name> = {
  damage: { en: 'Damage', ja: 'ダメージ' },
  heal: { en: 'Recover', ja: '回復' },
  pay: { en: 'Pay life', ja: '気力を支払う' },
  boost: { en: 'Boost', ja: '強化' },
  guard: { en: 'Guard', ja: '軽減' },
  hand: { en: 'Larger hand', ja: '手札増加' },
  recall: { en: 'Recall', ja: '回収' },
  erode: { en: 'Erode the deck', ja: '山札を削る' },
  remove: { en: 'Remove a card', ja: 'カードを取り除く' },
};

const REMOVED = {
  this: { en: 'This one', ja: 'このカード' },
  beneath: { en: 'The one beneath', ja: '下のカード' },
  opposing: { en: 'An opposing one', ja: '相手のカード' },
};

interface EffectsProps extends EditorProps<Effect[]> {
  label: Name;
  /** Only a card can remove itself, or what lies beneath it. */
  onCard?: boolean;
}

export function Effects(props: EffectsProps): JSX.Element {
  return (
    <>
      <PartList
        {...props}
        ordered
        title={(effect) => DOINGS[effect.do]}
        detail={(effect) => effectsText([effect])}
        sheet={(part) => <EffectSheet {...part} onCard={props.onCard} />}
      />
      <Button
        label={say.add}
        icon={<Plus />}
        disabled={props.value.length >= MAX_EFFECTS}
        onClick={() => props.onChange([...props.value, firstEffect])}
      />
    </>
  );
}

function EffectSheet(props: PartProps<Effect> & { onCard?: boolean }): JSX.Element {
  const amount = (): number => ('amount' in props.value ? props.value.amount : 1);
  const become = (doing: Effect['do']): void =>
    props.onChange(
      doing === 'remove' ? { do: doing, card: 'opposing' } : { do: doing, amount: amount() },
    );

  return (
    <Sheet title={say.effect} onClose={props.onClose}>
      <p>{t(effectsText([props.value]))}</p>
      <Choice
        label={say.effect}
        options={listOptions(DOINGS)}
        value={props.value.do}
        onChange={become}
      />
      <Show when={props.value.do !== 'remove' && props.value}>
        {(effect) => (
          <Stepper
            label={amountLabel}
            least={1}
            most={MAX_AMOUNT}
            value={amount()}
            onChange={(changed) => props.onChange({ ...effect(), amount: changed })}
          />
        )}
      </Show>
      <Show when={props.value.do === 'erode' && props.value}>
        {(effect) => (
          <Toggle
            label={say.forGood}
            value={effect().forGood ?? false}
            onChange={(forGood) => props.onChange({ ...effect(), forGood })}
          />
        )}
      </Show>
      <Show when={props.onCard && props.value.do === 'remove' && props.value}>
        {(effect) => (
          <Choice
            label={say.which}
            options={listOptions(REMOVED)}
            value={effect().card}
            onChange={(card) => props.onChange({ do: 'remove', card })}
          />
        )}
      </Show>
      <Button label={words.ok} tone="primary" onClick={props.onClose} />
    </Sheet>
  );
}

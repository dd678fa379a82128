import type { JSX } from '@solidjs/web';
import { For, Show } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { type EditorProps, createFields, listOptions } from '../../../../ui/library/editor';
import { ariaState } from '../../../../ui/aria';
import { Button } from '../../../../ui/button';
import { capitalise, cardWords, addLabel } from '../../../../ui/cards/labels';
import { Choice } from '../../../../ui/fields';
import { Stepper } from '../../../../ui/stepper';
import type { Name } from '../../../../engine/text';
import { terms } from '../../i18n/terms';
import {
  type Active,
  type Card,
  type Colour,
  COLOURS,
  DECK_SIZE,
  KINDS,
  MAX_AMOUNT,
} from '../../rules/cards';
import { CardDetails } from '../card';
import { amountLabel, Effects } from './effects';

const say = {
  power: { en: 'Power', ja: 'パワー' },
  damage: { en: 'Damage', ja: 'ダメージ' },
  kind: { en: 'Kind', ja: '種類' },
  evades: { en: 'Cancels these colours, whatever their power', ja: 'パワーに関係なく打ち消せる色' },
  active: { en: 'While it is active', ja: '有効能力' },
  boosted: { en: 'Boosted kind', ja: '強化する種類' },
  bang: { en: '! ability', ja: '！能力' },
};

const HOLDS: Record<Active['holds'] | 'none', Name> = {
  none: { en: 'Nothing', ja: 'なし' },
  unevadable: { en: 'Unevadable', ja: '回避不可' },
  anchor: { en: 'No removal', ja: '除去されない' },
  blight: { en: 'No recovery', ja: '回復封じ' },
  guard: { en: 'Guard', ja: '軽減' },
  boost: { en: 'Boost', ja: '強化' },
};

function activeOf(holds: keyof typeof HOLDS): Active | undefined {
  if (holds === 'boost') return { holds, kind: 'shot', amount: 1 };
  if (holds === 'guard') return { holds, amount: 1 };
  return holds === 'none' ? undefined : { holds };
}

export function CardEditor(props: EditorProps<Card>): JSX.Element {
  const { field, change } = createFields(props);
  const evades = (colour: Colour): boolean => props.value.evades?.includes(colour) ?? false;
  const holding = (): keyof typeof HOLDS => props.value.active?.holds ?? 'none';

  function toggle(colour: Colour): void {
    const colours = COLOURS.filter((one) => evades(one) !== (one === colour));
    change({ evades: colours.length > 0 ? colours : undefined });
  }

  return (
    <>
      <CardDetails card={props.value} inList />
      <Stepper label={cardWords.copies} least={1} most={DECK_SIZE} {...field('copies')} />
      <Stepper label={say.power} least={0} most={9} {...field('power')} />
      <Stepper label={say.damage} least={0} most={9} {...field('damage')} />
      <Choice
        label={cardWords.colour}
        options={addLabel(COLOURS, terms.colours)}
        {...field('colour')}
      />
      <Choice label={say.kind} options={addLabel(KINDS, terms.kinds)} {...field('kind')} />
      <fieldset>
        <legend>{t(say.evades)}</legend>
        <div class="row">
          <For each={COLOURS}>
            {(colour) => (
              <Button
                class="grow"
                label={capitalise(terms.colours[colour])}
                aria-pressed={ariaState(evades(colour))}
                onClick={() => toggle(colour)}
              />
            )}
          </For>
        </div>
      </fieldset>
      <Choice
        label={say.active}
        options={listOptions(HOLDS)}
        value={holding()}
        onChange={(holds) => change({ active: activeOf(holds) })}
      />
      <Show when={props.value.active?.holds === 'boost' && props.value.active}>
        {(active) => (
          <Choice
            label={say.boosted}
            options={addLabel(KINDS, terms.kinds)}
            value={active().kind}
            onChange={(kind) => change({ active: { ...active(), kind } })}
          />
        )}
      </Show>
      <Show when={props.value.active && 'amount' in props.value.active && props.value.active}>
        {(active) => (
          <Stepper
            label={amountLabel}
            least={1}
            most={MAX_AMOUNT}
            value={active().amount}
            onChange={(amount) => change({ active: { ...active(), amount } })}
          />
        )}
      </Show>
      <Effects
        label={say.bang}
        onCard
        value={props.value.bang ?? []}
        onChange={(bang) => change({ bang: bang.length > 0 ? bang : undefined })}
      />
    </>
  );
}

import type { JSX } from '@solidjs/web';
import { createSignal, For, Show } from 'solid-js';
import type { EditorProps } from '../../../../ui/library/editor';
import { Button } from '../../../../ui/button';
import { Pencil, Plus, Trash } from '../../../../ui/icons';
import { Sheet } from '../../../../ui/sheet';
import { Stepper } from '../../../../ui/stepper';
import { terms } from '../../i18n/terms';
import {
  type Ability,
  BOOSTABLE,
  type Effect,
  EFFECT_KINDS,
  type EffectKind,
  MAX_AMOUNT,
  MAX_EFFECTS,
  MAX_PUSH,
  STATS,
} from '../../rules/ability';
import { abilityFault } from '../../rules/legality';
import styles from '../forms.module.css';
import { Options } from '../options';
import { newEffect, withEffects } from './draft';
import { DurationField } from './duration-field';

const say = {
  effect: { en: 'Effect', ja: '効果' },
  pick: {
    en: 'The type follows the effect where it has to.',
    ja: '効果に合わせて、タイプは自動で切り替わります。',
  },
  add: { en: 'Add an effect', ja: '効果を追加' },
  remove: { en: 'Remove this effect', ja: 'この効果を外す' },
  stat: { en: 'Stat', ja: 'ステータス' },
  amount: { en: 'Amount', ja: '効果量' },
  away: { en: 'Turns away', ja: '離脱ターン数' },
};

function limitsOf(kind: EffectKind): { least: number; most: number; step?: number } {
  if (kind === 'rate') return { least: -100, most: 100, step: 5 };
  if (kind === 'stat') return { least: -MAX_AMOUNT, most: MAX_AMOUNT };
  return { least: 1, most: kind === 'push' || kind === 'pull' ? MAX_PUSH : MAX_AMOUNT };
}

function EffectDetails(props: { effect: Effect; onChange: (effect: Effect) => void }): JSX.Element {
  const change = (details: object): void => props.onChange({ ...props.effect, ...details });
  return (
    <>
      <Show when={'stat' in props.effect && props.effect}>
        {(effect) => (
          <Options
            label={say.stat}
            keys={effect().kind === 'stat' ? BOOSTABLE : STATS}
            names={terms.stats}
            value={effect().stat}
            onChange={(stat) => change({ stat })}
          />
        )}
      </Show>
      <Show when={'amount' in props.effect && props.effect}>
        {(effect) => (
          <Stepper
            label={say.amount}
            {...limitsOf(effect().kind)}
            value={effect().amount}
            onChange={(amount) => change({ amount })}
          />
        )}
      </Show>
      <Show when={'turns' in props.effect && props.effect}>
        {(effect) => (
          <DurationField
            label={say.away}
            value={effect().turns}
            onChange={(turns) => change({ turns })}
          />
        )}
      </Show>
    </>
  );
}

export function EffectFields(props: EditorProps<Ability>): JSX.Element {
  /** The place in the list for which a kind is being picked. */
  const [slot, setSlot] = createSignal<number>();
  const effects = (): Effect[] => props.value.effects;
  const set = (list: Effect[]): void => props.onChange(withEffects(props.value, list));
  const withKind = (kind: EffectKind): Ability =>
    withEffects(props.value, effects().toSpliced(slot() ?? 0, 1, newEffect(kind)));

  function pick(kind: EffectKind): void {
    props.onChange(withKind(kind));
    setSlot(undefined);
  }

  return (
    <>
      <For keyed={false} each={effects()}>
        {(effect, index) => (
          <div class={`stack ${styles.group}`}>
            <div class="row">
              <Button
                class="grow"
                label={terms.effects[effect().kind]}
                icon={<Pencil />}
                aria-haspopup="dialog"
                onClick={() => setSlot(index)}
              />
              <Show when={effects().length > 1}>
                <Button
                  label={say.remove}
                  icon={<Trash />}
                  iconOnly
                  onClick={() => set(effects().toSpliced(index, 1))}
                />
              </Show>
            </div>
            <EffectDetails
              effect={effect()}
              onChange={(changed) => set(effects().with(index, changed))}
            />
          </div>
        )}
      </For>
      <Show when={effects().length < MAX_EFFECTS && props.value.type !== 'summon'}>
        <Button label={say.add} icon={<Plus />} onClick={() => setSlot(effects().length)} />
      </Show>
      <Show when={slot() !== undefined}>
        <Sheet title={say.effect} onClose={() => setSlot(undefined)}>
          <Options
            label={say.pick}
            keys={EFFECT_KINDS}
            names={terms.effects}
            value={effects()[slot() ?? 0]?.kind}
            refuse={(kind) => abilityFault(withKind(kind))}
            onChange={pick}
          />
        </Sheet>
      </Show>
    </>
  );
}

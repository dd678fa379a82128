import type { JSX } from '@solidjs/web';
import { createSignal, For, Show } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { words } from '../../../../ui/i18n/words';
import { type EditorProps, createFields } from '../../../../ui/library/editor';
import { EditSheet } from '../../../../ui/library/item-sheet';
import { EmblemField } from '../../../../ui/board/emblem-field';
import { Button } from '../../../../ui/button';
import { Toggle } from '../../../../ui/fields';
import { Pencil, Plus, Trash } from '../../../../ui/icons';
import { Stepper } from '../../../../ui/stepper';
import { asLabel } from '../../../../engine/phrasing';
import type { Text } from '../../../../engine/text';
import { terms } from '../../i18n/terms';
import { canBeSecret, type Member } from '../../roster';
import { MAX_STAT, type Stat, STATS } from '../../rules/ability';
import { rateWith } from '../../rules/influence';
import { budgetOf, MAX_AT_CREATION, pointsIn } from '../../rules/legality';
import { AbilityCard } from '../ability-card';
import styles from '../forms.module.css';
import { AbilitySheet } from './ability-sheet';
import { newAbility } from './draft';

const say = {
  points: (left: number, budget: number): Text =>
    left < 0
      ? { en: `${-left} over the budget of ${budget}`, ja: `上限${budget}を${-left}超過` }
      : { en: `${left} of ${budget} points left`, ja: `残り${left}ポイント（合計${budget}）` },
  add: { en: 'Give it an ability', ja: '特殊能力を作る' },
  edit: { en: 'Edit the ability', ja: '特殊能力を編集' },
  remove: { en: 'Remove the ability', ja: '特殊能力を削除' },
  secret: { en: 'Secret until first used', ja: '初使用までシークレット' },
};

interface CharacterFieldsProps extends EditorProps<Member> {
  /** A `piece` is added by a ruling, and has no budget. */
  role: 'leader' | 'member' | 'guest' | 'piece';
}

export function CharacterSheet(
  props: CharacterFieldsProps & { onClose: () => void; children?: JSX.Element },
): JSX.Element {
  const Editor = (fields: EditorProps<Member>): JSX.Element => (
    <CharacterFields {...fields} role={props.role} />
  );
  return <EditSheet {...props} view={{ Editor }} />;
}

function CharacterFields(props: CharacterFieldsProps): JSX.Element {
  const [editsAbility, setEditsAbility] = createSignal(false);
  const { change } = createFields(props);
  const budget = (): number => budgetOf(props.role === 'leader');
  const left = (): number => budget() - pointsIn(props.value.stats);
  const most = (stat: Stat): number =>
    props.role === 'piece'
      ? MAX_STAT
      : Math.min(MAX_AT_CREATION, props.value.stats[stat] + Math.max(0, left()));

  function editAbility(): void {
    if (!props.value.ability) change({ ability: newAbility() });
    setEditsAbility(true);
  }

  return (
    <>
      <EmblemField of={props.value} onChange={(emblem) => change({ emblem })} />
      <Show when={props.role !== 'piece'}>
        <label>
          <strong>{t(say.points(left(), budget()))}</strong>
          <progress class={styles.budget} max={budget()} value={budget() - left()} />
        </label>
      </Show>
      <div class={`stack ${styles.tight}`}>
        <For each={STATS}>
          {(stat) => (
            <Stepper
              label={asLabel(terms.stats[stat])}
              least={stat === 'stamina' ? 1 : 0}
              most={most(stat)}
              value={props.value.stats[stat]}
              onChange={(value) => change({ stats: { ...props.value.stats, [stat]: value } })}
            />
          )}
        </For>
      </div>
      <Show
        when={props.value.ability}
        fallback={<Button label={say.add} icon={<Plus />} onClick={editAbility} />}
      >
        {(ability) => (
          <>
            <AbilityCard
              ability={ability()}
              rate={Math.min(100, rateWith(ability(), props.value.stats.fs))}
            />
            <div class="row">
              <Button class="grow" label={say.edit} icon={<Pencil />} onClick={editAbility} />
              <Button
                label={say.remove}
                icon={<Trash />}
                iconOnly
                onClick={() => change({ ability: undefined })}
              />
            </div>
            <Show when={editsAbility()}>
              <AbilitySheet
                GuestSheet={CharacterSheet}
                value={ability()}
                onChange={(changed) => change({ ability: changed })}
                fs={props.value.stats.fs}
                purpose={props.role === 'guest' ? 'guest' : undefined}
                onClose={() => setEditsAbility(false)}
              >
                <Button
                  class="sticky"
                  tone="primary"
                  label={words.ok}
                  onClick={() => setEditsAbility(false)}
                />
              </AbilitySheet>
            </Show>
          </>
        )}
      </Show>
      <Show when={canBeSecret(props.value) && (props.role === 'leader' || props.role === 'member')}>
        <Toggle
          label={say.secret}
          value={props.value.secret ?? false}
          onChange={(secret) => change({ secret })}
        />
      </Show>
    </>
  );
}

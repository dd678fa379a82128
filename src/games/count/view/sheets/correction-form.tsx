import type { JSX } from '@solidjs/web';
import { For, Show, snapshot } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { ApplyButton } from '../../../../ui/board/rulings';
import { createDraft } from '../../../../ui/draft';
import { Choice } from '../../../../ui/fields';
import { Stepper } from '../../../../ui/stepper';
import { terms } from '../../i18n/terms';
import type { Changes } from '../../rules/actions';
import { MAX_HP, MAX_VALUE } from '../../rules/cards';
import { GM } from '../../rules/seats';
import { ABILITIES, type Combatant, isFighting, presenceSchema } from '../../rules/state';
import { PlaceField } from '../place-field';
import { type CharacterProps, indexOf } from './sheet-props';

const noValue = {
  en: 'The action value cannot be set at HP 0 or outside the battle.',
  ja: 'HP0や離脱中は、現在の行動値を変更できません。',
};
const presence = { en: 'Presence', ja: '参戦状況' };

/** The GM's corrections to one character. Only what was touched is sent, as one entry. */
export function CorrectionForm(props: CharacterProps): JSX.Element {
  const [changes, setChanges] = createDraft<Changes>({});
  function getPreview(): Combatant {
    const preview = { ...props.of, ...changes };
    return { ...preview, hp: Math.min(preview.hp, preview.maxHp) };
  }
  const now = <Key extends keyof Changes>(key: Key): Combatant[Key] => getPreview()[key];

  const number = (
    key: 'hp' | 'maxHp' | 'actionValue' | 'value',
    least: number,
    most: () => number,
  ): JSX.Element => (
    <Stepper
      label={terms[key]}
      value={now(key)}
      least={least}
      most={most()}
      onChange={(value) => setChanges({ [key]: value })}
    />
  );

  function apply(): void {
    const action = { type: 'correct', who: indexOf(props), changes: snapshot(changes) } as const;
    if (props.battle.act(GM, action)) props.onClose();
  }

  return (
    <>
      {number('hp', 0, () => now('maxHp'))}
      <Show when={isFighting(getPreview())} fallback={<p class="hint">{t(noValue)}</p>}>
        {number('value', -MAX_VALUE, () => props.battle.state.count)}
      </Show>
      <PlaceField
        space={props.battle.state.space}
        combatants={props.battle.state.combatants}
        value={now('place')}
        onPick={(place) => setChanges({ place })}
      />
      <Choice
        label={presence}
        options={presenceSchema.options.map((value) => ({ value, label: terms.presence[value] }))}
        value={now('presence')}
        onChange={(value) => setChanges({ presence: value })}
      />
      {number('maxHp', 1, () => MAX_HP)}
      {number('actionValue', 1, () => MAX_VALUE)}
      <For each={ABILITIES}>
        {(ability) => (
          <Stepper
            label={terms.abilities[ability]}
            value={now('abilities')[ability]}
            least={1}
            most={5}
            onChange={(score) =>
              setChanges({ abilities: { ...now('abilities'), [ability]: score } })
            }
          />
        )}
      </For>
      <ApplyButton disabled={Object.keys(changes).length === 0} onClick={apply} />
    </>
  );
}

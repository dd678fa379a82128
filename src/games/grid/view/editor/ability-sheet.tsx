import type { JSX } from '@solidjs/web';
import { createSignal, Show } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import type { EditorProps } from '../../../../ui/library/editor';
import { NameField, nameLabel } from '../../../../ui/library/name-field';
import { Toggle } from '../../../../ui/fields';
import { Sheet } from '../../../../ui/sheet';
import { toast } from '../../../../ui/toast';
import type { Text } from '../../../../engine/text';
import { statsText } from '../../i18n/ability-text';
import { reasons } from '../../i18n/reasons';
import { terms } from '../../i18n/terms';
import { newCharacter } from '../../kinds';
import { type Ability, type EffectType, TYPES } from '../../rules/ability';
import { rateWith } from '../../rules/influence';
import { abilityFault } from '../../rules/legality';
import { AbilityCard } from '../ability-card';
import cards from '../cards.module.css';
import { MemberRow } from '../member-row';
import { AimFields } from './aim-fields';
import type { CharacterSheet } from './character-sheet';
import { withType } from './draft';
import { EffectFields } from './effect-fields';
import { Picked } from './picked';
import { UseFields } from './use-fields';

const say = {
  title: { en: 'Ability', ja: '特殊能力' },
  type: { en: 'Type', ja: '効果のタイプ' },
  effects: { en: 'Effects', ja: '効果' },
  text: { en: 'What it does', ja: '内容' },
  guest: { en: 'Brings a summon-only character', ja: '召喚専用キャラクターを呼ぶ' },
  guestHint: {
    en: 'Otherwise it calls a reserver from the bench.',
    ja: 'オフならベンチのリザーバーを呼びます。',
  },
};

interface GuestFieldsProps extends EditorProps<Ability> {
  /** Passed in, since a character's sheet holds an ability's, and a summons a character's. */
  GuestSheet: typeof CharacterSheet;
}

function GuestFields(props: GuestFieldsProps): JSX.Element {
  const [edits, setEdits] = createSignal(false);
  const set = (guest: Ability['guest']): void => props.onChange({ ...props.value, guest });
  return (
    <>
      <Toggle
        label={say.guest}
        hint={say.guestHint}
        value={props.value.guest !== undefined}
        onChange={(on) => set(on ? newCharacter(1) : undefined)}
      />
      <Show when={props.value.guest}>
        {(guest) => (
          <>
            <ul>
              <MemberRow
                of={guest()}
                detail={statsText(guest().stats)}
                onClick={() => setEdits(true)}
              />
            </ul>
            <Show when={edits()}>
              <props.GuestSheet
                value={guest()}
                onChange={set}
                role="guest"
                onClose={() => setEdits(false)}
              />
            </Show>
          </>
        )}
      </Show>
    </>
  );
}

interface AbilitySheetProps extends GuestFieldsProps {
  /** Its owner's FS, to show the rate that results. */
  fs?: number;
  purpose?: 'guest' | 'ruling';
  onClose: () => void;
  children?: JSX.Element;
}

/** The ability is always a legal one: a change that would break it is refused, with the reason. */
export function AbilitySheet(props: AbilitySheetProps): JSX.Element {
  function change(ability: Ability): void {
    const fault = abilityFault(ability);
    if (fault) toast(fault);
    else props.onChange(ability);
  }
  const refuseType = (type: EffectType): Text | undefined =>
    type === 'special' && props.purpose === 'ruling' ? reasons.specialByHand : undefined;

  return (
    <Sheet title={say.title} onClose={props.onClose}>
      <div class={cards.pinned} tabindex="0">
        <AbilityCard
          ability={props.value}
          rate={props.fs === undefined ? undefined : Math.min(100, rateWith(props.value, props.fs))}
        />
      </div>
      <NameField
        label={nameLabel}
        value={props.value.name}
        onChange={(name) => change({ ...props.value, name })}
      />
      <Picked
        label={say.type}
        keys={TYPES}
        names={terms.types}
        value={props.value.type}
        edit={(type) => withType(props.value, type)}
        refuse={refuseType}
        onChange={change}
      />
      <Show
        when={props.value.type !== 'special'}
        fallback={
          <NameField
            label={say.text}
            value={props.value.text ?? ''}
            onChange={(text) => change({ ...props.value, text })}
          />
        }
      >
        <h3>{t(say.effects)}</h3>
        <EffectFields value={props.value} onChange={change} />
      </Show>
      <Show when={props.value.type === 'summon' && props.purpose !== 'guest'}>
        <GuestFields value={props.value} onChange={change} GuestSheet={props.GuestSheet} />
      </Show>
      <AimFields value={props.value} onChange={change} />
      <Show when={props.purpose !== 'ruling'}>
        <UseFields value={props.value} onChange={change} />
      </Show>
      {props.children}
    </Sheet>
  );
}

import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import { type EditorProps, createFields, listOptions } from '../../../../ui/library/editor';
import { EditSheet } from '../../../../ui/library/item-sheet';
import { PartList } from '../../../../ui/library/part-list';
import { Button } from '../../../../ui/button';
import { Choice, Toggle } from '../../../../ui/fields';
import { Plus } from '../../../../ui/icons';
import { toast } from '../../../../ui/toast';
import { PHASES, skillText } from '../../i18n/card-text';
import { prompts } from '../../i18n/prompts';
import {
  type Ability,
  type Character,
  type Effect,
  MAX_SPELLS,
  type Spell,
} from '../../rules/cards';
import { Effects, firstEffect } from './effects';

const say = {
  when: { en: 'When', ja: 'タイミング' },
  effects: { en: 'Effects', ja: '効果' },
  optional: { en: 'Only if its player wishes', ja: '任意で使う' },
  needsOne: { en: 'It needs at least one effect.', ja: '効果が1つは必要です。' },
  addAbility: { en: 'Give it an ability', ja: '能力を作る' },
  addSpell: { en: 'Add a spell card', ja: 'スペルカードを追加' },
};

const newSpell: Spell = {
  name: { en: 'New spell', ja: '新しいスペル' },
  phase: 'after',
  effects: [firstEffect],
};
const newAbility: Ability = {
  ...newSpell,
  name: { en: 'New ability', ja: '新しい能力' },
  optional: false,
};

const SkillEffects = (props: EditorProps<Effect[]>): JSX.Element => (
  <Effects
    label={say.effects}
    value={props.value}
    onChange={(effects) => (effects.length > 0 ? props.onChange(effects) : toast(say.needsOne))}
  />
);

function AbilityEditor(props: EditorProps<Ability>): JSX.Element {
  const { field } = createFields(props);
  return (
    <>
      <Choice label={say.when} options={listOptions(PHASES)} {...field('phase')} />
      <Toggle label={say.optional} {...field('optional')} />
      <SkillEffects {...field('effects')} />
    </>
  );
}

function SpellEditor(props: EditorProps<Spell>): JSX.Element {
  const { field } = createFields(props);
  return (
    <>
      <Choice
        label={say.when}
        options={listOptions({ before: PHASES.before, after: PHASES.after })}
        {...field('phase')}
      />
      <SkillEffects {...field('effects')} />
    </>
  );
}

/** A character's ability and spell cards. */
export function Skills(props: EditorProps<Character>): JSX.Element {
  const { field, change } = createFields(props);
  return (
    <>
      <PartList
        label={prompts.sources.ability}
        value={props.value.ability ? [props.value.ability] : []}
        onChange={([ability]) => change({ ability })}
        title={({ name }) => name}
        detail={skillText}
        sheet={(part) => <EditSheet view={{ Editor: AbilityEditor }} {...part} />}
      />
      <Show when={!props.value.ability}>
        <Button
          label={say.addAbility}
          icon={<Plus />}
          onClick={() => change({ ability: newAbility })}
        />
      </Show>
      <PartList
        label={prompts.sources.spell}
        {...field('spells')}
        title={({ name }) => name}
        detail={skillText}
        sheet={(part) => <EditSheet view={{ Editor: SpellEditor }} {...part} />}
      />
      <Button
        label={say.addSpell}
        icon={<Plus />}
        disabled={props.value.spells.length >= MAX_SPELLS}
        onClick={() => change({ spells: [...props.value.spells, newSpell] })}
      />
    </>
  );
}

import type { JSX } from '@solidjs/web';
import { createSignal, For, Show, untrack } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { type EditorProps, createFields, listOptions } from '../../../../ui/library/editor';
import { EditSheet } from '../../../../ui/library/item-sheet';
import { cardWords, addLabel } from '../../../../ui/cards/labels';
import { Choice, TextField } from '../../../../ui/fields';
import { Stepper } from '../../../../ui/stepper';
import { en } from '../../../../engine/text';
import { STATS } from '../../i18n/card-text';
import { colourNames, iconNames, statNames, typeNames } from '../../i18n/terms';
import { type Printed, toCard } from '../../import/printed';
import type { ReferenceResolver } from '../../import/references';
import { type CardType, COLOURS, ICONS } from '../../rules/vocabulary';
import { CardDetails } from '../cards/card-details';

const say = {
  type: { en: 'Type', ja: '種類' },
  souls: { en: 'Soul icons', ja: 'ソウルアイコン' },
  icon: { en: 'Other trigger icon', ja: 'その他のトリガーアイコン' },
  none: { en: 'None', ja: 'なし' },
  traits: { en: 'Traits, with a slash between', ja: '特徴（「/」で区切る）' },
  text: { en: 'Abilities, one a line (optional)', ja: '能力（1行に1つ・任意）' },
};

const RANGES = {
  level: { least: 0, most: 9 },
  cost: { least: 0, most: 20 },
  power: { least: 0, most: 30_000, step: 500 },
  soul: { least: 0, most: 9 },
};

const piecesOf = (typed: string, separator: RegExp): string[] =>
  typed.split(separator).flatMap((piece) => piece.trim() || []);

function CardEditor(props: EditorProps<Printed> & { resolve: ReferenceResolver }): JSX.Element {
  const { field, change } = createFields(props);
  const first = untrack(() => props.value);
  const [traits, setTraits] = createSignal(first.traits.map(t).join(' / '));
  const souls = (): number => props.value.triggers.filter((icon) => icon === 'soul').length;
  const icon = (): string => props.value.triggers.find((one) => one !== 'soul') ?? '';
  const setTriggers = (count: number, other: string): void =>
    change({ triggers: [...Array<string>(count).fill('soul'), ...(other ? [other] : [])] });

  function setType(type: CardType): void {
    const unused = STATS.character.filter((stat) => !STATS[type].includes(stat));
    change({ type, ...Object.fromEntries(unused.map((stat) => [stat, 0])) });
  }

  function typeTraits(typed: string): void {
    setTraits(typed);
    change({ traits: piecesOf(typed, /[/／]/) });
  }

  return (
    <>
      <CardDetails card={toCard(props.value, props.resolve)} />
      <Choice
        label={say.type}
        options={listOptions(typeNames)}
        value={props.value.type}
        onChange={setType}
      />
      <Choice
        label={cardWords.colour}
        options={addLabel(COLOURS, colourNames)}
        {...field('colour')}
      />
      <For each={STATS[props.value.type]}>
        {(stat) => <Stepper label={statNames[stat]} {...RANGES[stat]} {...field(stat)} />}
      </For>
      <Stepper
        label={say.souls}
        least={0}
        most={2}
        value={souls()}
        onChange={(count) => setTriggers(count, icon())}
      />
      <Show when={props.value.type === 'climax'}>
        <Choice
          label={say.icon}
          options={[
            { value: '', label: say.none },
            ...ICONS.slice(1).map((value) => ({ value, label: iconNames[value] })),
          ]}
          value={icon()}
          onChange={(other) => setTriggers(souls(), other)}
        />
      </Show>
      <TextField label={say.traits} value={traits()} onChange={typeTraits} />
      <label>
        <span class="hint">{t(say.text)}</span>
        <textarea
          rows={4}
          value={first.texts.map(en).join('\n')}
          onInput={(event) => change({ texts: piecesOf(event.currentTarget.value, /\n/) })}
        />
      </label>
    </>
  );
}

interface CardEditSheetProps extends EditorProps<Printed> {
  resolve: ReferenceResolver;
  onClose: () => void;
  children?: JSX.Element;
}

export function CardEditSheet(props: CardEditSheetProps): JSX.Element {
  const Editor = (editor: EditorProps<Printed>): JSX.Element => (
    <CardEditor {...editor} resolve={props.resolve} />
  );
  return <EditSheet {...props} view={{ Editor }} />;
}

import type { JSX } from '@solidjs/web';
import { t } from '../../../../ui/i18n/translate';
import { words } from '../../../../ui/i18n/words';
import { type EditorProps, createFields } from '../../../../ui/library/editor';
import { PartList, type PartProps } from '../../../../ui/library/part-list';
import { Button } from '../../../../ui/button';
import { Choice } from '../../../../ui/fields';
import { Plus } from '../../../../ui/icons';
import { Sheet } from '../../../../ui/sheet';
import { Stepper } from '../../../../ui/stepper';
import type { Text } from '../../../../engine/text';
import { cardKind } from '../../kinds';
import type { Card } from '../../rules/cards';
import { MAX_TACTICS, type Tactic } from '../../rules/state';

const say = {
  tactics: { en: 'Tactics', ja: '作戦' },
  hint: {
    en: 'On its own, it plays the first of these that is of use. With none, it tries its cards in order.',
    ja: '作戦にまかせると、上から順に使えるものを選びます。空ならカードの順です。',
  },
  add: { en: 'Add a tactic', ja: '作戦を追加' },
  share: { en: 'Own HP at most (%)', ja: '自分のHPが何%以下で' },
  when: (percent: number): Text =>
    percent === 100
      ? { en: 'At any HP', ja: 'いつでも' }
      : { en: `At ${percent}% HP or less`, ja: `HP${percent}%以下のとき` },
};

const percentOf = ({ hpAtMost = 1 }: Tactic): number => Math.round(hpAtMost * 100);

export function TacticsEditor(props: EditorProps<Tactic[]> & { cards: Card[] }): JSX.Element {
  const unlisted = (): number =>
    props.cards.findIndex((_, slot) => props.value.every((one) => one.slot !== slot));
  return (
    <>
      <PartList
        label={say.tactics}
        value={props.value}
        onChange={props.onChange}
        ordered
        title={({ slot }) => props.cards[slot]?.name ?? ''}
        detail={(tactic) => say.when(percentOf(tactic))}
        sheet={(part) => <TacticSheet {...part} cards={props.cards} />}
      />
      <p class="hint">{t(say.hint)}</p>
      <Button
        label={say.add}
        icon={<Plus />}
        disabled={props.cards.length === 0 || props.value.length >= MAX_TACTICS}
        onClick={() => props.onChange([...props.value, { slot: Math.max(0, unlisted()) }])}
      />
    </>
  );
}

function TacticSheet(props: PartProps<Tactic> & { cards: Card[] }): JSX.Element {
  const { field, change } = createFields(props);
  return (
    <Sheet title={say.tactics} onClose={props.onClose}>
      <Choice
        label={cardKind.name}
        options={props.cards.map(({ name }, value) => ({ value, label: name }))}
        {...field('slot')}
      />
      <Stepper
        label={say.share}
        {...{ least: 0, most: 100, step: 10 }}
        value={percentOf(props.value)}
        onChange={(percent) => change({ hpAtMost: percent < 100 ? percent / 100 : undefined })}
      />
      <Button label={words.ok} tone="primary" onClick={props.onClose} />
    </Sheet>
  );
}

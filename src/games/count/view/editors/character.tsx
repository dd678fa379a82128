import type { JSX } from '@solidjs/web';
import { For } from 'solid-js';
import { language } from '../../../../ui/i18n/translate';
import {
  type EditorProps,
  createFields,
  listOptions,
  type CollectionDefinition,
} from '../../../../ui/library/editor';
import { EditSheet } from '../../../../ui/library/item-sheet';
import { PartList } from '../../../../ui/library/part-list';
import { PickButton } from '../../../../ui/library/collection-view';
import { EmblemField } from '../../../../ui/board/emblem-field';
import { Token } from '../../../../ui/board/token';
import { Button } from '../../../../ui/button';
import { copyText } from '../../../../ui/clipboard';
import { Choice } from '../../../../ui/fields';
import { Glyph } from '../../../../ui/glyph';
import { ClipboardCopy } from '../../../../ui/icons';
import { Stepper } from '../../../../ui/stepper';
import { type Character, withoutCard } from '../../cast';
import { terms } from '../../i18n/terms';
import { cardKind, characterKind } from '../../kinds';
import { MAX_HP, MAX_VALUE } from '../../rules/cards';
import { ABILITIES, MAX_HAND } from '../../rules/state';
import { makeCcfolia } from '../../to-ccfolia';
import { cardLook } from '../glyphs';
import { cardShelf } from './card';
import { TacticsEditor } from './tactics';

const say = {
  startingHp: { en: 'HP at the start', ja: '開始時のHP' },
  addCard: { en: 'Add a card', ja: 'カードを追加' },
  ccfolia: { en: 'Copy for Ccfolia', ja: 'ココフォリア用にコピー' },
  copied: {
    en: 'Copied. Paste it onto a Ccfolia board.',
    ja: 'コピーしました。ココフォリアの盤面に貼り付けてください。',
  },
};

export function CharacterEditor(props: EditorProps<Character>): JSX.Element {
  const { field, change } = createFields(props);
  const scores = createFields(field('abilities'));

  /** One who starts unhurt stays so. */
  function setMaxHp(maxHp: number): void {
    const { hp, maxHp: before } = props.value;
    change({ maxHp, hp: hp === before ? maxHp : Math.min(hp, maxHp) });
  }

  return (
    <>
      <EmblemField of={props.value} onChange={(emblem) => change({ emblem })} />
      <Choice label={terms.side} options={listOptions(terms.sides)} {...field('side')} />
      <Stepper
        label={terms.maxHp}
        least={1}
        most={MAX_HP}
        value={props.value.maxHp}
        onChange={setMaxHp}
      />
      <Stepper label={say.startingHp} least={0} most={props.value.maxHp} {...field('hp')} />
      <Stepper label={terms.actionValue} least={1} most={MAX_VALUE} {...field('actionValue')} />
      <PartList
        label={cardKind.plural}
        {...field('cards')}
        onRemove={(slot) => props.onChange(withoutCard(props.value, slot))}
        title={({ name }) => name}
        detail={(card) => cardKind.describe(card)}
        icon={(card) => <Glyph path={cardLook(card).glyph} size="22" />}
        sheet={(part) => <EditSheet view={cardShelf} {...part} />}
      />
      <PickButton
        title={say.addCard}
        view={cardShelf}
        disabled={props.value.cards.length >= MAX_HAND}
        onPick={(card) => change({ cards: [...props.value.cards, card] })}
      />
      <TacticsEditor cards={props.value.cards} {...field('tactics')} />
      <For each={ABILITIES}>
        {(ability) => (
          <Stepper label={terms.abilities[ability]} least={1} most={5} {...scores.field(ability)} />
        )}
      </For>
    </>
  );
}

const copyForCcfolia = (character: Character): void =>
  copyText(makeCcfolia(character, language()), say.copied);

export const characterShelf: CollectionDefinition<Character> = {
  kind: characterKind,
  Editor: CharacterEditor,
  Icon: (props) => <Token of={props.value} size={30} />,
  Exports: (props) => (
    <Button
      label={say.ccfolia}
      icon={<ClipboardCopy />}
      onClick={() => copyForCcfolia(props.value)}
    />
  ),
};

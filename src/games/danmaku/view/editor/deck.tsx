import type { JSX } from '@solidjs/web';
import { t } from '../../../../ui/i18n/translate';
import {
  type EditorProps,
  createFields,
  type CollectionDefinition,
} from '../../../../ui/library/editor';
import { EditSheet } from '../../../../ui/library/item-sheet';
import { NoteField } from '../../../../ui/library/name-field';
import { PartList } from '../../../../ui/library/part-list';
import { Button } from '../../../../ui/button';
import { cardWords, addLabel } from '../../../../ui/cards/labels';
import { Choice } from '../../../../ui/fields';
import { Plus } from '../../../../ui/icons';
import { cardText } from '../../i18n/card-text';
import { terms } from '../../i18n/terms';
import { deckKind, newCard, sizeOf, sizeText } from '../../kinds';
import { type Character, COLOURS, DECK_SIZE } from '../../rules/cards';
import { aceOf, Thumb } from '../card';
import { CardEditor } from './card';
import { Skills } from './skills';

const say = {
  title: { en: 'Title (optional)', ja: '二つ名（任意）' },
};

function DeckEditor(props: EditorProps<Character>): JSX.Element {
  const { field, change } = createFields(props);
  return (
    <>
      <NoteField label={say.title} {...field('title')} />
      <Choice
        label={cardWords.colour}
        options={addLabel(COLOURS, terms.colours)}
        {...field('colour')}
      />
      <PartList
        label={sizeText(sizeOf(props.value))}
        {...field('cards')}
        title={({ name, copies }) => `${copies} × ${t(name)}`}
        detail={cardText}
        icon={(card) => <Thumb card={card} />}
        sheet={(part) => <EditSheet view={{ Editor: CardEditor }} {...part} />}
      />
      <Button
        label={cardWords.add}
        icon={<Plus />}
        disabled={props.value.cards.length >= DECK_SIZE}
        onClick={() => change({ cards: [...props.value.cards, newCard] })}
      />
      <Skills {...props} />
    </>
  );
}

export const deckShelf: CollectionDefinition<Character> = {
  kind: deckKind,
  Editor: DeckEditor,
  Icon: (props) => <Thumb card={aceOf(props.value)} />,
};

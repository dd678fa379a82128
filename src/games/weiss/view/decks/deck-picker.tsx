import type { JSX } from '@solidjs/web';
import { PickSheet } from '../../../../ui/library/collection-view';
import { findContent } from '../../../../ui/library/store';
import { type Name, Problem } from '../../../../engine/text';
import type { PlayableDeck } from '../../content/samples';
import { cardsOf } from '../../import/deck-check';
import { checked, type Deck } from '../../kinds';
import { deckShelf } from './deck';

const unfinished = {
  en: 'A deck needs 50 cards, each with its data. Tap the pencil to mend it.',
  ja: 'デッキには、データのそろったカードが50枚必要です。鉛筆のボタンから直せます。',
};

interface DeckPickerProps {
  title: Name;
  onPick: (deck: PlayableDeck) => void;
  onClose: () => void;
}

export function DeckPicker(props: DeckPickerProps): JSX.Element {
  function pick(deck: Deck): void {
    const result = checked(deck, findContent);
    if (!result.isPlayable) throw new Problem(unfinished);
    props.onPick({ name: deck.name, cards: cardsOf(result) });
  }
  return <PickSheet {...props} view={deckShelf} onPick={pick} />;
}

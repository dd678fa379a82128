import type { JSX } from '@solidjs/web';
import { createSignal, Show } from 'solid-js';
import type { EditorProps, CollectionDefinition } from '../../../../ui/library/editor';
import { saveItem, findContent } from '../../../../ui/library/store';
import { toPrinted, withCard } from '../../import/printed';
import { createResolver } from '../../import/references';
import { type CardSet, setKind } from '../../kinds';
import type { Card } from '../../rules/cards';
import { CardEditSheet } from './card-editor';
import { CardSearch } from './card-search';

function SetEditor(props: EditorProps<CardSet>): JSX.Element {
  const [opened, setOpened] = createSignal<string>();
  return (
    <>
      <CardSearch
        cards={props.value.cards}
        onPick={(card) => {
          if (!props.value.cards.includes(card)) props.onChange(withCard(props.value, card));
          setOpened(card.code);
        }}
      />
      <Show when={props.value.cards.find(({ code }) => code === opened())}>
        {(card) => (
          <CardEditSheet
            resolve={createResolver(
              props.value.cards,
              findContent(setKind).map(({ cards }) => cards),
            )}
            value={card()}
            onChange={(changed) => props.onChange(withCard(props.value, changed))}
            onClose={() => setOpened(undefined)}
          />
        )}
      </Show>
    </>
  );
}

export const setShelf: CollectionDefinition<CardSet> = { kind: setKind, Editor: SetEditor };

const MET = { en: 'Cards from the table', ja: '対戦で見たカード' };

/** Cards that were met in battles are gathered in one set. */
export function keepCard(card: Card): void {
  saveItem(setKind, { name: MET, cards: [] }, (set) => withCard(set, toPrinted(card)), card.name);
}

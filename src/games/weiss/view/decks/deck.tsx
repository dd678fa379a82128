import type { JSX } from '@solidjs/web';
import { createMemo, createSignal, For, Show } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { words } from '../../../../ui/i18n/words';
import {
  type EditorProps,
  createFields,
  type CollectionDefinition,
} from '../../../../ui/library/editor';
import { PartList, type PartProps } from '../../../../ui/library/part-list';
import { findContent } from '../../../../ui/library/store';
import { Button } from '../../../../ui/button';
import { cardWords } from '../../../../ui/cards/labels';
import { Plus } from '../../../../ui/icons';
import { Sheet } from '../../../../ui/sheet';
import { Stepper } from '../../../../ui/stepper';
import type { Text } from '../../../../engine/text';
import { automation, cardsOf, getDeckNotes } from '../../import/deck-check';
import type { Row } from '../../import/lists';
import { createBlankCard, lookupIn, type Printed, toCard, withCard } from '../../import/printed';
import type { ReferenceResolver } from '../../import/references';
import { checked, type Deck, deckKind, sizeText, sourcesFor, withCopy } from '../../kinds';
import type { Card } from '../../rules/cards';
import { DECK_SIZE } from '../../rules/vocabulary';
import { CardDetails } from '../cards/card-details';
import { CardEditSheet } from './card-editor';
import { CardSearch, detailOf } from './card-search';
import { aceOf, Thumb } from './thumb';

const say = {
  noData: { en: 'No data yet', ja: 'データなし' },
  fillIn: { en: 'Fill in', ja: '入力する' },
  unsaved: {
    en: 'Missing values show a default. Nothing is saved until you change something.',
    ja: 'データのない項目には仮の値が入っています。変更するまでは保存されません。',
  },
  save: { en: 'Save as shown', ja: 'このまま保存' },
  edit: { en: 'Edit this card', ja: 'カードを編集' },
  automatic: ({ scripted, all }: { scripted: number; all: number }): Text => ({
    en: `${scripted} of its ${all} abilities are automatic.`,
    ja: `能力${all}個のうち${scripted}個が自動処理です。`,
  }),
};

const faceOf = (card: Printed | undefined): Card | undefined => card && toCard(card);

function DeckEditor(props: EditorProps<Deck>): JSX.Element {
  const { field } = createFields(props);
  const [adds, setAdds] = createSignal(false);
  const lookup = createMemo(() => lookupIn(...sourcesFor(props.value, findContent)));
  const checkedDeck = createMemo(() => checked(props.value, findContent));
  const atHand = (): Printed[] => {
    const all = sourcesFor(props.value, findContent).toReversed().flat();
    return [...new Set(all.flatMap(({ code }) => lookup()(code) ?? []))];
  };
  const detail = ({ code }: Row): Text | string => {
    const card = lookup()(code);
    return card ? detailOf(card) : say.noData;
  };

  function add(card: Printed): void {
    props.onChange(withCopy(props.value, card));
    setAdds(false);
  }

  return (
    <>
      <PartList
        label={sizeText(props.value)}
        {...field('rows')}
        title={({ code, count }) => `${count} × ${t(lookup()(code)?.name ?? code)}`}
        detail={detail}
        icon={({ code }) => <Thumb card={faceOf(lookup()(code))} />}
        sheet={(part) => (
          <RowSheet
            {...part}
            card={lookup()(part.value.code)}
            resolve={checkedDeck().resolve}
            onCard={(card) => props.onChange(withCard(props.value, card))}
          />
        )}
      />
      <Button label={cardWords.add} icon={<Plus />} onClick={() => setAdds(true)} />
      <p class="hint">{t(say.automatic(automation(cardsOf(checkedDeck()))))}</p>
      <For each={getDeckNotes(checkedDeck())}>{(note) => <p class="hint">{t(note)}</p>}</For>
      <Show when={adds()}>
        <Sheet title={cardWords.add} onClose={() => setAdds(false)}>
          <CardSearch cards={atHand()} onPick={add} />
        </Sheet>
      </Show>
    </>
  );
}

interface RowSheetProps extends PartProps<Row> {
  card?: Printed;
  resolve: ReferenceResolver;
  onCard: (card: Printed) => void;
}

function RowSheet(props: RowSheetProps): JSX.Element {
  const { field } = createFields(props);
  const [edits, setEdits] = createSignal(false);
  const needsData = (): boolean => !props.card || !!props.card.gaps;
  const setCard = (card: Printed): void => props.onCard({ ...card, code: props.value.code });
  const getEditedCard = (): Printed => props.card ?? createBlankCard(props.value.code);

  function saveAsShown(): void {
    setCard(getEditedCard());
    setEdits(false);
  }

  return (
    <Sheet title={props.card?.name ?? props.value.code} onClose={props.onClose}>
      <Show when={props.card}>
        {(card) => <CardDetails card={toCard(card(), props.resolve)} />}
      </Show>
      <Stepper label={cardWords.copies} least={1} most={DECK_SIZE} {...field('count')} />
      <Button label={needsData() ? say.fillIn : say.edit} onClick={() => setEdits(true)} />
      <Button label={words.ok} tone="primary" onClick={props.onClose} />
      <Show when={edits()}>
        <CardEditSheet
          value={getEditedCard()}
          resolve={props.resolve}
          onChange={setCard}
          onClose={() => setEdits(false)}
        >
          <Show when={needsData()}>
            <p class="hint">{t(say.unsaved)}</p>
            <Button label={say.save} onClick={saveAsShown} />
          </Show>
        </CardEditSheet>
      </Show>
    </Sheet>
  );
}

export const deckShelf: CollectionDefinition<Deck> = {
  kind: deckKind,
  Editor: DeckEditor,
  Icon: (props) => <Thumb card={aceOf(cardsOf(checked(props.value, findContent)))} />,
};

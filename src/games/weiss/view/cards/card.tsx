import type { JSX } from '@solidjs/web';
import { createMemo, For, Show } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { type CardActions, CardButton } from '../../../../ui/cards/card';
import { Glyph } from '../../../../ui/glyph';
import { shortName, summaryOf } from '../../i18n/card-text';
import { typeNames } from '../../i18n/terms';
import type { Card } from '../../rules/cards';
import styles from './card.module.css';
import { artOf, COLOUR_MARKS, EMBLEM, iconGlyph } from './glyphs';

export const spokenCard = (card: Card): string => `${t(card.name)}, ${t(summaryOf(card))}`;

/** In letters. Japanese breaks anywhere, so only Latin words count. */
const longestWordOf = (name: string): number =>
  Math.max(1, ...(name.match(/[\p{sc=Latin}\d'’"“”!?.,]+/gu) ?? []).map(({ length }) => length));

/** A name that shrinks until its longest word fits, since a word that is broken cannot be read. */
export function CardName(props: { card: Card }): JSX.Element {
  const name = createMemo(() =>
    props.card.type === 'character' ? shortName(t(props.card.name)) : t(props.card.name),
  );
  return (
    <span class={styles.name} style={{ '--letters': longestWordOf(name()) }}>
      {name()}
    </span>
  );
}

/** Fills its frame. It is a picture only: the frame names it with `spokenCard`. */
export function CardFace(props: { card: Card | undefined }): JSX.Element {
  const face = createMemo(() => props.card);
  return (
    <span
      class={styles.face}
      data-colour={face()?.colour}
      data-type={face()?.type}
      aria-hidden="true"
    >
      <Show when={face()} fallback={<Art path={EMBLEM} />}>
        {(card) => (
          <>
            <span class={styles.corner}>
              <b>
                <small>{COLOUR_MARKS[card().colour]}</small>
                {card().type === 'climax' ? '' : card().level}
              </b>
              <Show when={card().cost > 0}>
                <i>{card().cost}</i>
              </Show>
              <span>
                <For each={card().triggers}>{(icon) => <Glyph path={iconGlyph(icon)} />}</For>
              </span>
            </span>
            <Art path={artOf(card())} />
            <CardName card={card()} />
            <span class={styles.foot}>
              <Show
                when={card().type === 'character'}
                fallback={<small>{card().type === 'climax' ? 'CX' : t(typeNames.event)}</small>}
              >
                {card().power}
              </Show>
            </span>
          </>
        )}
      </Show>
    </span>
  );
}

const Art = (props: { path: string }): JSX.Element => (
  <span class={styles.art}>
    <Glyph path={props.path} />
  </span>
);

export function WeissCard(props: CardActions & { card: Card | undefined }): JSX.Element {
  const card = createMemo(() => props.card);
  const label = (face = card()): string | undefined => face && spokenCard(face);
  return (
    <CardButton {...props} label={label()}>
      <CardFace card={card()} />
    </CardButton>
  );
}

/** A card too small for its name: on the stage, or being flipped. */
export const Token = (props: { card: Card; level?: number }): JSX.Element => (
  <span
    class={styles.token}
    aria-hidden="true"
    data-colour={props.card.colour}
    data-type={props.card.type}
  >
    <Glyph path={artOf(props.card)} size="1.8em" />
    <b>
      <small>{COLOUR_MARKS[props.card.colour]}</small>
      {props.card.type === 'climax' ? 'CX' : (props.level ?? props.card.level)}
    </b>
  </span>
);

import type { JSX } from '@solidjs/web';
import { For, Show } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import { Picture } from '../../../ui/cards/card';
import { Glyph } from '../../../ui/glyph';
import { leastBy } from '../../../engine/lists';
import { cardFigures, cardText } from '../i18n/card-text';
import type { Card, Character, Colour } from '../rules/cards';
import { MARKS, PATTERNS } from './art';
import styles from './card.module.css';

/** Each colour has a shape of its own. */
const Pip = (props: { colour: Colour }): JSX.Element => (
  <i class={styles.pip} data-colour={props.colour} />
);

export const spokenCard = (card: Card): string =>
  `${t(card.name)}. ${t(cardFigures(card))} ${t(cardText(card))}`.trim();

/** The card that stands for a character. */
export const aceOf = ({ cards }: Character): Card | undefined =>
  leastBy(cards, ({ power }) => -power);

interface CardFaceProps {
  /** Without one, the card lies face down. */
  card: Card | undefined;
  /** What it deals now, if that differs from what is printed. */
  damage?: number;
}

/** Fills its parent. It is a picture only: the parent names it with `spokenCard`. */
export function CardFace(props: CardFaceProps): JSX.Element {
  return (
    <span
      class={styles.card}
      data-colour={props.card?.colour}
      data-kind={props.card?.kind}
      aria-hidden="true"
    >
      <svg class={styles.pattern} viewBox="0 0 100 100">
        <path d={PATTERNS[props.card?.kind ?? 'shot']} />
      </svg>
      <Show when={props.card}>
        {(card) => (
          <>
            <span class={styles.head}>
              <Pip colour={card().colour} />
              <Show when={card().bang}>
                <b>!</b>
              </Show>
              <Show when={card().active}>
                {(active) => (
                  <b>
                    <Glyph
                      path={active().holds === 'unevadable' ? MARKS.unevadable : MARKS.active}
                    />
                  </b>
                )}
              </Show>
              <Show when={card().damage > 0}>
                <span class={styles.damage}>{props.damage ?? card().damage}</span>
              </Show>
            </span>
            <span class={styles.power}>
              {card().power}
              <Show when={card().evades}>
                <span class={styles.evades}>
                  <For each={card().evades}>{(colour) => <Pip colour={colour} />}</For>
                </span>
              </Show>
            </span>
            <span class={`clip ${styles.name}`}>{t(card().name)}</span>
          </>
        )}
      </Show>
    </span>
  );
}

export const Thumb = (props: { card: Card | undefined; large?: boolean }): JSX.Element => (
  <Picture large={props.large}>
    <CardFace card={props.card} />
  </Picture>
);

/** A card beside its full text: large, unless it is one of a list. */
export function CardDetails(props: { card: Card; inList?: boolean; note?: string }): JSX.Element {
  return (
    <div class="row">
      <Thumb card={props.card} large={!props.inList} />
      <div class="grow">
        <strong>
          {t(props.card.name)} {props.note}
        </strong>
        <p class="hint">{t(cardFigures(props.card))}</p>
        <p class={{ hint: props.inList }}>{t(cardText(props.card))}</p>
      </div>
    </div>
  );
}

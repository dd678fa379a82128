import type { JSX } from '@solidjs/web';
import { Show } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import { Glyph } from '../../../ui/glyph';
import type { Text } from '../../../engine/text';
import { describeCard, figureOf, reachOf } from '../i18n/effects';
import type { Card } from '../rules/cards';
import styles from './card.module.css';
import { cardLook, getSecondaryGlyph } from './glyphs';

const hidden = { en: 'Hidden card', ja: '非公開のカード' };
const cost = (counts: number): Text => ({ en: `cost ${counts}`, ja: `コスト${counts}` });

export const cardLabel = (card: Card | undefined): string =>
  card ? [card.name, cost(card.cost), describeCard(card)].map(t).join(', ') : t(hidden);

/** A card's face, or its back where it is not known. It fills its place. */
export function CardFace(props: { card: Card | undefined }): JSX.Element {
  return (
    <Show when={props.card} fallback={<span class={`${styles.card} ${styles.back}`} />}>
      {(card) => (
        <span class={styles.card} data-kind={cardLook(card()).kind} aria-hidden="true">
          <span class={styles.top}>
            <b>{card().cost}</b>
            <Show when={getSecondaryGlyph(card())}>{(path) => <Glyph path={path()} />}</Show>
            <Glyph path={cardLook(card()).glyph} />
          </span>
          <span class={styles.name}>{t(card().name)}</span>
          <strong class="clip">
            {figureOf(card()) ?? <Glyph path={cardLook(card()).glyph} size="1.2em" />}
          </strong>
          <small class="clip">{t(reachOf(card()))}</small>
        </span>
      )}
    </Show>
  );
}

/** A card with its full text beside it. */
export function CardDetail(props: { card: Card | undefined }): JSX.Element {
  return (
    <div class={styles.detail}>
      <CardFace card={props.card} />
      <p>
        <strong>{t(props.card?.name ?? hidden)}</strong>
        <Show when={props.card}>
          {(card) => (
            <>
              <span class="hint"> {t(cost(card().cost))}</span>
              <br />
              {t(describeCard(card()))}
            </>
          )}
        </Show>
      </p>
    </div>
  );
}

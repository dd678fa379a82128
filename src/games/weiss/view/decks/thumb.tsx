import type { JSX } from '@solidjs/web';
import { Picture } from '../../../../ui/cards/card';
import { leastBy } from '../../../../engine/lists';
import type { Card } from '../../rules/cards';
import { CardFace } from '../cards/card';

export const Thumb = (props: { card: Card | undefined }): JSX.Element => (
  <Picture>
    <CardFace card={props.card} />
  </Picture>
);

/** The card that stands for a deck. */
export const aceOf = (cards: readonly Card[]): Card | undefined =>
  leastBy(cards, ({ power }) => -power);

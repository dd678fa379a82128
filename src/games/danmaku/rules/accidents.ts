import { type Card, type Fault, faultOf } from './cards';
import type { Laid } from './field';
import { laidCard } from './players';
import type { Duel } from './state';
import { type Stage, subject } from './types';
import { sufferAccident } from './vitals';

export interface Finding extends Laid {
  area: number;
  card: Card;
  beneath: Card | undefined;
  fault: Fault | undefined;
}

/** Every card in the areas, each pile from the bottom up, and whether it was a legal cancel. */
export const findingsIn = (duel: Duel): Finding[] =>
  duel.field.areas.flatMap((pile, area) =>
    pile.map((laid, depth) => {
      const under = pile[depth - 1];
      const [card, beneath] = [laidCard(duel, laid), under && laidCard(duel, under)];
      return { ...laid, area, card, beneath, fault: faultOf(card, beneath) };
    }),
  );

/** Runs once, at the end declaration. What later removals leave behind is never looked at. */
export function checkAccidents(stage: Stage, duel: Duel): void {
  stage.emit({ type: 'checked' });
  for (const { owner, area, card, beneath, fault } of findingsIn(duel)) {
    if (!fault || !beneath) continue;
    const cards = { card: card.name, beneath: beneath.name };
    stage.emit({ type: 'illegal', ...subject(duel, owner), ...cards, area, fault });
    sufferAccident(stage, duel, owner);
  }
}

import { DRAWINGS } from '../../../ui/board/drawings';
import type { Card, Status } from '../rules/cards';

export function statusGlyph({ hpPerRound, speed, armour, binds }: Status): string {
  if (hpPerRound) return hpPerRound < 0 ? DRAWINGS.poison : DRAWINGS.heart;
  if (speed) return speed < 0 ? DRAWINGS.slow : DRAWINGS.fast;
  if (armour) return DRAWINGS.shield;
  return binds ? DRAWINGS.knot : DRAWINGS.spark;
}

/** The glyph of a card's second effect, if it has one beside that of `cardLook`. */
export function getSecondaryGlyph(card: Card): string | undefined {
  const glyphs = [
    (card.heal ?? card.revive) && DRAWINGS.heart,
    card.status && statusGlyph(card.status),
    card.move && DRAWINGS.step,
    card.exit && DRAWINGS.flag,
  ];
  return glyphs.find((glyph): glyph is string => !!glyph && glyph !== cardLook(card).glyph);
}

export function cardLook(card: Card): { kind: 'attack' | 'aid' | 'other'; glyph: string } {
  if (card.damage) return { kind: 'attack', glyph: DRAWINGS.sword };
  if (card.heal ?? card.revive) return { kind: 'aid', glyph: DRAWINGS.heart };
  if (card.move) return { kind: 'other', glyph: DRAWINGS.step };
  if (card.exit) return { kind: 'other', glyph: DRAWINGS.flag };
  const glyph = card.status ? statusGlyph(card.status) : DRAWINGS.spark;
  return { kind: card.status?.harmful ? 'attack' : 'aid', glyph };
}

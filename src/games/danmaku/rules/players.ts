import * as v from 'valibot';
import { itemAt, range } from '../../../engine/lists';
import { letOwnerSee, revealCards } from '../../../engine/match/ask';
import type { Procedure } from '../../../engine/match/question';
import { wholeNumber } from '../../../engine/schemas';
import type { Sight } from '../../../engine/secrets/dealer';
import { type Deck, type Handle, shownFace } from '../../../engine/secrets/deck';
import { type Name, Problem } from '../../../engine/text';
import { reasons } from '../i18n/reasons';
import type { Card, Character } from './cards';
import { draw, type Field, type Laid, topOf } from './field';
import type { Side } from './sides';
import { type Duel, type Face, HAND_LIMIT, type Player, STARTING_LIFE } from './state';
import type { Danmaku, Stage } from './types';

/** What a player seals. */
export const deckListOf = (character: Character): Face[] =>
  character.cards.flatMap(({ copies }, card) => range(copies).map(() => ({ card })));

export const freshRound = (): Player['thisRound'] => ({
  abilityUsed: false,
  handLimit: HAND_LIMIT,
  boost: 0,
  guard: 0,
});

export const newPlayer = (character: Character, deck: Deck<Face>): Player => ({
  name: character.name,
  life: STARTING_LIFE,
  accidents: 0,
  character,
  deck,
  cards: range(deck.size),
  removed: [],
  spentSpells: [],
  thisRound: freshRound(),
});

/** A card that everyone has seen. */
export function shownCard({ character, deck }: Player, handle: Handle): Card {
  const face = shownFace(deck, handle);
  if (!face) throw new Error(`Card ${handle} has not been shown`);
  return itemAt(character.cards, face.card);
}

export function knownCard(player: Player, handle: Handle, sight: Sight): Card | undefined {
  const face = sight.face(player.deck, handle);
  return face && player.character.cards[face.card];
}

export const namesOf = (player: Player, handles: readonly Handle[]): Name[] =>
  handles.map((handle) => shownCard(player, handle).name);

export const laidCard = (duel: Duel, { owner, handle }: Laid): Card =>
  shownCard(duel.players[owner], handle);

export function topCard(duel: Duel, area: number, field = duel.field): Card | undefined {
  const top = topOf(field, area);
  return top && laidCard(duel, top);
}

/** The cards that this side has on top of an area. */
export const topCardsOf = (duel: Duel, side: Side): Card[] =>
  duel.field.areas
    .flatMap((pile) => pile.slice(-1))
    .filter(({ owner }) => owner === side)
    .map((laid) => laidCard(duel, laid));

/** Shows cards, and rejects at once a copy more than the character's deck holds. */
export function* reveal(player: Player, handles: Handle[], chosen: boolean): Procedure<Danmaku> {
  const { character, deck } = player;
  const schema = v.strictObject({ card: wholeNumber(0, character.cards.length - 1) });
  const faces = yield* revealCards(deck, handles, { schema, chosen });
  const all = [...player.cards, ...player.removed.map(({ handle }) => handle)];
  for (const { card } of faces) {
    const shown = all.filter((handle) => shownFace(deck, handle)?.card === card);
    if (shown.length > itemAt(character.cards, card).copies) throw new Problem(reasons.notInDeck);
  }
}

/** How many cards would bring a hand to its limit, once so many more have left it. */
export function drawsDue(duel: Duel, field: Field, side: Side, leaving = 0): number {
  const room = duel.players[side].thisRound.handLimit - field.hands[side].length + leaving;
  return Math.max(0, Math.min(room, field.stocks[side].length));
}

export function refill(stage: Stage, duel: Duel, side: Side): void {
  draw(duel.field, side, drawsDue(duel, duel.field, side));
  letOwnerSee(stage, duel.players[side].deck, duel.field.hands[side]);
}

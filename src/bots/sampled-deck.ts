// Deals the cards that a seat has not seen, in a way that fits all that it has.
import stringify from 'safe-stable-stringify';
import { itemAt, range } from '../engine/lists';
import { type Random, shuffled } from '../engine/random';
import type { Sight } from '../engine/secrets/dealer';
import type { Deck, Handle } from '../engine/secrets/deck';

/** A card's face, as an index into its deck's faces. */
type Kind = number;
type Kinds = (Kind | undefined)[];

export interface DeckKnowledge {
  /** The deck's shown faces, and after them the others that it may hold. */
  faces: unknown[];
  list: Kind[];
  /** By handle. */
  known: Kinds;
}

export function getDeckKnowledge(
  deck: Deck,
  list: readonly unknown[],
  sight: Sight,
): DeckKnowledge {
  const faces = [...deck.faces];
  const keys = faces.map((face) => stringify(face));
  const kinds = new Map(faces.map((face, kind) => [face, kind]));
  const kindOf = (face: unknown): Kind => {
    let kind = kinds.get(face) ?? keys.indexOf(stringify(face));
    if (kind < 0) kind = keys.push(stringify(faces[faces.push(face) - 1])) - 1;
    kinds.set(face, kind);
    return kind;
  };
  const seen = range(deck.exposure.length).map((card) => sight.face(deck, card));
  const known = seen.map((face) => (face === undefined ? undefined : kindOf(face)));
  return { list: list.map(kindOf), known, faces };
}

/** One way in which a deck may lie. It follows the deck through later shuffles. */
export class SampledDeck {
  private readonly kinds: Kinds;
  private shuffles = 0;
  private issued: number;

  constructor(
    private readonly deck: Deck,
    { faces, list, known }: DeckKnowledge,
    private readonly random: Random,
  ) {
    // With every face listed, a reveal is an index and needs no parsing.
    deck.faces = [...faces];
    this.kinds = [...known];
    // What was seen to come out of a shuffle must have gone into it.
    let end = known.length;
    for (const taken of deck.shuffles.toReversed()) {
      this.deal(taken, this.kinds.slice(end - taken.length, end));
      end -= taken.length;
    }
    this.deal(range(deck.size), list);
    this.issued = deck.size;
  }

  kindOf(card: Handle): Kind {
    while (card >= this.issued) {
      const taken = itemAt(this.deck.shuffles, this.shuffles++);
      const given = taken.map(() => this.issued++);
      this.deal(
        given,
        taken.map((one) => this.kinds[one]),
      );
    }
    return itemAt(this.kinds, card) as Kind;
  }

  /** Spreads over the unknown cards those of the pool that the known ones do not account for. */
  private deal(cards: readonly Handle[], pool: Kinds): void {
    const left = pool.filter((kind) => kind !== undefined);
    const unknown = cards.filter((card) => {
      const kind = this.kinds[card];
      const index = kind === undefined ? -1 : left.indexOf(kind);
      if (index >= 0) left.splice(index, 1);
      return kind === undefined;
    });
    // A guessed list can leave more than there is room for, and a shuffle seen in part leaves fewer.
    const isShort = left.length < unknown.length;
    const places = isShort ? shuffled(unknown, this.random) : unknown;
    const kinds = isShort ? left : shuffled(left, this.random);
    places.forEach((card, index) => (this.kinds[card] = kinds[index]));
  }
}

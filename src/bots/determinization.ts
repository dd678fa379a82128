import type { Game } from '../engine/game';
import { itemAt } from '../engine/lists';
import type { Match } from '../engine/match/match';
import type { Question } from '../engine/match/question';
import type { Players } from './playout';
import type { Random } from '../engine/random';
import type { GameTypes } from '../engine/ruleset';
import { Dealer, type Sight } from '../engine/secrets/dealer';
import type { Deck } from '../engine/secrets/deck';
import { SampledDeck, getDeckKnowledge } from './sampled-deck';
import { createMatch, createSight, type InformationSet } from './information-set';

/** A whole game, secrets and all, that a seat cannot tell from the one it is in. */
export interface Determinization<G extends GameTypes> {
  match: Match<G>;
  dealer: Players<G>['dealer'];
}

/** Returns what makes one such world after another. */
export function createDeterminizer<G extends GameTypes>(
  { rules, strategy }: Game<G>,
  view: InformationSet<G>,
): (random: Random) => Determinization<G> {
  const sight = createSight(view);
  const decksIn = (state: G['state']): Deck[] => rules.decks?.(state) ?? [];
  const { state } = createMatch(rules, view);
  const knowledge = decksIn(state).map((deck) => {
    const list = view.decks[deck.seal]?.list ?? strategy.guessDeck?.(state, deck) ?? [];
    return getDeckKnowledge(deck, list, sight);
  });
  // Faces are most of a state and never change, so the copies share them.
  for (const deck of decksIn(view.rest.state)) deck.faces.forEach(Object.freeze);

  return (random) => {
    const match = createMatch(rules, view);
    strategy.imagine?.(match.state, sight, random);
    const decks = decksIn(match.state).map(
      (deck, index) => [deck, new SampledDeck(deck, itemAt(knowledge, index), random)] as const,
    );
    return { match, dealer: new ImaginedDealer(view, new Map(decks)) };
  };
}

/** It holds the viewpoint's own sealed values, and deals every deck as it was imagined. */
class ImaginedDealer extends Dealer {
  constructor(
    { seat, openings }: InformationSet<GameTypes>,
    private readonly decks: Map<Deck, SampledDeck>,
  ) {
    super({ key: '', openings: {} });
    for (const [seal, opening] of Object.entries(openings)) {
      this.secrets.openings[seal] = { ...opening, seat };
    }
  }

  override sight(seats: readonly string[]): Sight {
    const sealed = super.sight(seats);
    return {
      opening: (seal) => sealed.opening(seal),
      face: (deck, card) => {
        const imagined = this.decks.get(deck);
        const mayLook = deck.exposure[card] === 'owner' && seats.includes(deck.owner);
        return imagined && mayLook ? deck.faces[imagined.kindOf(card)] : sealed.face(deck, card);
      },
    };
  }

  override answer(question: Question): unknown {
    const imagined = question.kind === 'cards' && this.decks.get(question.deck);
    return imagined
      ? question.handles.map((card) => imagined.kindOf(card))
      : super.answer(question);
  }
}

import { copyOf } from '../engine/copy';
import type { History } from '../engine/match/history';
import { type Input, Match, type Position } from '../engine/match/match';
import type { GameTypes, Ruleset, SeatId, Stamp } from '../engine/ruleset';
import type { Sight } from '../engine/secrets/dealer';
import { type Handle, shownFace } from '../engine/secrets/deck';
import type { Opening, Seal } from '../engine/secrets/seal';

interface OwnDeck {
  /** Its cards, without the salt from which their order follows. */
  list: unknown[];
  /** The faces that its owner has seen and the table has not. */
  seen: Record<Handle, unknown>;
}

/** All that one seat knows, as plain data. The search is given this and never a dealer. */
export interface InformationSet<G extends GameTypes> {
  seat: SeatId;
  /** A rule that has stopped to ask cannot be copied, so it is played again from its start. */
  rest: Position<G>;
  since: { input: Input<G>; stamp: Stamp }[];
  openings: Record<Seal, Opening>;
  decks: Record<Seal, OwnDeck>;
}

export function createInformationSet<G extends GameTypes>(
  history: History<G>,
  seat: SeatId,
  sight: Sight,
): InformationSet<G> {
  const { rules, state } = history.match;
  const view: InformationSet<G> = { seat, ...lastRest(history), openings: {}, decks: {} };
  for (const seal of new Set(rules.listCommitments?.(state))) {
    const opening = sight.opening(seal);
    const deck = rules.decks?.(state).find((one) => one.seal === seal);
    if (opening && deck) {
      const looked = [...deck.exposure.keys()].filter((card) => deck.exposure[card] === 'owner');
      const seen = Object.fromEntries(looked.map((card) => [card, sight.face(deck, card)]));
      view.decks[seal] = { list: opening.value as unknown[], seen };
    } else if (opening) {
      view.openings[seal] = opening;
    }
  }
  return view;
}

function lastRest<G extends GameTypes>(
  history: History<G>,
): Pick<InformationSet<G>, 'rest' | 'since'> {
  const now = history.match.snapshot();
  if (now) return { rest: now, since: [] };
  const base = history.moves.findLastIndex((move) => move.snapshot);
  const plays = history.moves.slice(base + 1).map(({ input, stamp }) => ({ input, stamp }));
  const from = history.moves[base]?.snapshot ?? history.start;
  const begun = plays.findLastIndex(
    ({ input }) =>
      input.kind === 'action' && history.match.rules.timing(input.action) !== 'interrupt',
  );
  const before = plays.splice(0, begun);
  const { state, diceRolled, turn } = createMatch(history.match.rules, {
    rest: from,
    since: before,
  });
  return { rest: { state, diceRolled, turn }, since: plays };
}

/** A match of its own, standing where the viewpoint does. */
export function createMatch<G extends GameTypes>(
  rules: Ruleset<G>,
  { rest, since }: Pick<InformationSet<G>, 'rest' | 'since'>,
): Match<G> {
  const match = new Match(rules, copyOf(rest));
  for (const { input, stamp } of since) match.play(input, stamp);
  return match;
}

export const createSight = ({ openings, decks }: InformationSet<GameTypes>): Sight => ({
  opening: (seal) => openings[seal],
  face: (deck, card) =>
    shownFace(deck, card) ?? (decks[deck.seal]?.seen[card] as (typeof deck.faces)[0] | undefined),
});

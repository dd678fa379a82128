import { itemAt, range } from '../../../engine/lists';
import { dealDeck } from '../../../engine/match/ask';
import type { Procedure } from '../../../engine/match/question';
import type { Sealer } from '../../../engine/secrets/dealer';
import { redeal, show } from '../../../engine/secrets/deck';
import { hashToNumber } from '../../../engine/secrets/hash';
import type { Text } from '../../../engine/text';
import { reasons } from '../i18n/reasons';
import type { Action, ActionOf } from './actions';
import { DECK_SIZE } from './cards';
import { dealtField } from './field';
import { deckListOf, newPlayer } from './players';
import { startRound } from './rounds';
import { MAX_ROSTER, type Options } from './setup';
import { type Both, both, other, type Side, SIDES } from './sides';
import type { Duel, Face, Lobby, Player } from './state';
import type { Danmaku, Stage } from './types';

/** Seals the character's deck on this phone. */
export const entryOf = (lobby: Lobby, side: Side, character: number, seal: Sealer): Action => ({
  type: 'enter',
  character,
  seal: seal(side, deckListOf(itemAt(lobby.roster, character))),
});

/** The characters that this side may still pick. A duel that goes on keeps its own. */
export function choicesOf({ roster, entered, resume }: Lobby, side: Side): number[] {
  if (resume) return [SIDES.indexOf(side)];
  return range(roster.length).filter((character) => character !== entered[other(side)]?.character);
}

export function refuseInLobby(lobby: Lobby, side: Side, action: Action): Text | undefined {
  if (action.type === 'bring' && !lobby.resume && !lobby.entered[side]) {
    return lobby.roster.length < MAX_ROSTER ? undefined : reasons.rosterFull;
  }
  if (action.type !== 'enter' || lobby.entered[side]) return reasons.notNow;
  if (action.seal === lobby.entered[other(side)]?.seal) return reasons.notNow;
  return choicesOf(lobby, side).includes(action.character) ? undefined : reasons.characterTaken;
}

export function bring(
  stage: Stage,
  lobby: Lobby,
  side: Side,
  { character }: ActionOf<'bring'>,
): void {
  // At the end, so that a pick made at the same moment still means the same character.
  lobby.roster = [...lobby.roster, structuredClone(character)];
  stage.emit({ type: 'brought', who: side, name: character.name });
}

export const newDuel = (options: Options, players: Both<Player>, first: Side): Duel => ({
  mode: 'duel',
  options,
  round: 0,
  first,
  players,
  field: dealtField(both(() => [])),
  phase: { name: 'floor' },
});

export function* enter(
  stage: Stage,
  lobby: Lobby,
  side: Side,
  { character, seal }: ActionOf<'enter'>,
): Procedure<Danmaku> {
  const { roster, entered, resume } = lobby;
  entered[side] = { character, seal };
  stage.emit({ type: 'entered', who: side, name: itemAt(roster, character).name });
  if (!entered.sun || !entered.moon) return;

  const players = {
    sun: yield* seat(lobby, 'sun', entered.sun),
    moon: yield* seat(lobby, 'moon', entered.moon),
  };
  // Both phones had a hand in the nonces, so they serve as the coin toss.
  const toss = itemAt(SIDES, hashToNumber(players.sun.deck.nonce, players.moon.deck.nonce) % 2);
  const duel = newDuel(lobby.options, players, resume?.first ?? toss);
  duel.round = (resume?.round ?? 1) - 1;
  stage.state.current = duel;
  startRound(stage, duel);
}

function* seat(
  { roster, resume }: Lobby,
  owner: Side,
  { character, seal }: Pick<ActionOf<'enter'>, 'character' | 'seal'>,
): Procedure<Danmaku, Player> {
  const deck = yield* dealDeck<Face>({ owner, seal, size: DECK_SIZE }, other(owner));
  const player = newPlayer(itemAt(roster, character), deck);
  if (!resume) return player;

  // The removed cards are laid face up, and the rest of the list is dealt around them.
  const { removed, ...standing } = resume.players[owner];
  removed.forEach(({ card }, handle) => show(deck, handle, { card }));
  redeal(deck, deck);
  return {
    ...player,
    ...standing,
    cards: player.cards.slice(removed.length),
    removed: removed.map(({ forGood }, handle) => ({ handle, forGood })),
  };
}

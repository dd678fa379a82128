import type { Sight } from '../../../engine/secrets/dealer';
import type { Text } from '../../../engine/text';
import { reasons } from '../i18n/reasons';
import type { Action } from './actions';
import { attackKinds, readyAttackers, refuseAttack } from './attack';
import { refuseOpen, refuseQueue, refuseStep } from './by-hand';
import { refusePaper } from './paper';
import { holderOf, waitingFor } from './phases';
import { activatedEffect, refuseCard, refuseUse } from './play-card';
import { abilitiesOf } from './queries';
import { characterAt, faceOf, type Phase, type State } from './state';
import { POSITIONS, type Seat } from './vocabulary';

const PHASES_FOR: Partial<Record<Action['type'], Phase[]>> = {
  pass: ['clock', 'main', 'climax', 'attack', 'counter'],
  play: ['main', 'counter'],
  climax: ['main', 'climax'],
  attack: ['main', 'climax', 'attack'],
  end: ['main', 'climax', 'attack'],
  clock: ['clock'],
  use: ['main'],
  swap: ['main'],
  mulligan: ['mulligan'],
  deal: ['decks'],
};

export function refuse(state: State, seat: Seat, action: Action): Text | undefined {
  if (state.result) return reasons.over;
  if (action.type === 'concede') return undefined;
  if ('of' in action) return state.paper ? refusePaper(state, action) : reasons.notNow;
  if (state.paper) {
    const isOpening = action.type === 'open' && action.card === undefined;
    return (state.open ? action.type === 'close' : isOpening) ? undefined : reasons.notNow;
  }
  switch (action.type) {
    case 'deck':
      return state.phase === 'decks' ? undefined : reasons.notNow;
    case 'reseal':
      return state.players[seat].deck.seal ? undefined : reasons.notNow;
    case 'hold':
      return undefined;
    case 'queue':
      return state.turn > 0 ? refuseQueue(state, seat, action) : reasons.notNow;
    case 'correct':
      if (state.turn === 0) return reasons.notNow;
      return state.open && reasons.closeFirst;
    default:
      return waitingFor(state).includes(seat)
        ? refuseMove(state, seat, action)
        : reasons.notYourMove;
  }
}

function refuseMove(state: State, seat: Seat, action: Action): Text | undefined {
  if (state.open) {
    if (action.type === 'step') return refuseStep(state, state.open, action);
    return action.type === 'close' ? undefined : reasons.closeFirst;
  }
  if (action.type === 'open' && state.turn > 0) return refuseOpen(state, seat, action);
  if (holderOf(state)) return action.type === 'pass' ? undefined : reasons.notNow;
  if (!PHASES_FOR[action.type]?.includes(state.phase)) return reasons.notNow;

  const player = state.players[seat];
  const { hand } = player.zones;
  switch (action.type) {
    case 'deal':
      return state.players.white.seal && state.players.black.seal ? undefined : reasons.notNow;
    case 'mulligan': {
      const { cards } = action;
      const inHand = hand.filter((card) => cards.includes(card));
      return inHand.length === cards.length ? undefined : reasons.notInHand;
    }
    case 'clock':
    case 'play':
    case 'climax': {
      if (!hand.includes(action.card)) return reasons.notInHand;
      const ref = { seat, card: action.card };
      const face = action.type === 'clock' ? undefined : faceOf(state, ref);
      return face && refuseCard(state, ref, face);
    }
    case 'use':
      return refuseUse(state, activatedEffect(state, seat, action));
    case 'swap':
      return characterAt(player, action.from) && action.from !== action.to
        ? undefined
        : reasons.notNow;
    case 'attack':
      return refuseAttack(state, action);
    default:
      return undefined;
  }
}

/** The ways to play one card of the hand, whose face its owner can see. */
export function playsOf(state: State, seat: Seat, card: number, sight: Sight): Action[] {
  const face = sight.face(state.players[seat].deck, card);
  if (!face || refuseCard(state, { seat, card }, face)) return [];
  if (face.type === 'climax') return [{ type: 'climax', card }];
  return face.type === 'character' && state.phase === 'main'
    ? POSITIONS.map((position) => ({ type: 'play', card, position }))
    : [{ type: 'play', card }];
}

/** Choosing a deck, steps by hand and the paper companion's moves cannot be listed. */
export function legalActions(state: State, seat: Seat, sight: Sight): Action[] {
  if (state.paper || !waitingFor(state).includes(seat)) return [];
  if (state.open) return [{ type: 'close' }];
  const { zones, characters } = state.players[seat];
  const candidates: Action[] = [{ type: 'deal' }, { type: 'pass' }];
  if (state.phase === 'mulligan') {
    const subsets = zones.hand.reduce<number[][]>(
      (sets, card) => sets.flatMap((set) => [set, [...set, card]]),
      [[]],
    );
    return subsets.map((cards) => ({ type: 'mulligan', cards }));
  }
  for (const card of zones.hand) {
    candidates.push({ type: 'clock', card }, ...playsOf(state, seat, card, sight));
  }
  for (const attacker of readyAttackers(state)) {
    const { position } = attacker;
    for (const kind of attackKinds(state, attacker))
      candidates.push({ type: 'attack', position, kind });
  }
  for (const character of state.phase === 'main' ? characters : []) {
    const { card, position: from } = character;
    abilitiesOf(state, character).forEach((_, ability) => {
      candidates.push({ type: 'use', card, ability });
    });
    for (const to of POSITIONS) candidates.push({ type: 'swap', from, to });
  }
  return candidates.filter((action) => !refuse(state, seat, action));
}

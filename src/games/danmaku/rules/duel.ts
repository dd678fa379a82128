import { itemAt } from '../../../engine/lists';
import { redealDeck } from '../../../engine/match/ask';
import type { Procedure } from '../../../engine/match/question';
import type { Text } from '../../../engine/text';
import { reasons } from '../i18n/reasons';
import type { Action } from './actions';
import { hasHalted, playTap, refuseTap } from './battle';
import { dueFor, mayPass } from './due';
import { bringBack, resolve } from './effects';
import { takeTurn } from './order';
import { namesOf } from './players';
import { awaitedAtRestart, playAtRestart, refuseAtRestart } from './restart';
import { shortfallOf } from './rounds';
import { other, type Side, SIDES } from './sides';
import type { Duel } from './state';
import { type Danmaku, type Stage, subject } from './types';

export function awaitedIn(duel: Duel): Side[] {
  const { phase } = duel;
  switch (phase.name) {
    case 'floor':
      return SIDES.filter((side) => shortfallOf(duel.players[side]) > 0);
    case 'effects':
      return [phase.order.turn];
    case 'battle':
      return SIDES.filter((side) => !hasHalted(phase.taps, side));
    case 'restart':
      return awaitedAtRestart(duel, phase);
    default:
      return SIDES.filter((side) => phase.said[side] === undefined);
  }
}

export function refuseInDuel(duel: Duel, side: Side, action: Action): Text | undefined {
  const { phase } = duel;
  switch (action.type) {
    case 'play':
    case 'retrieve':
    case 'call':
      return phase.name === 'battle' ? refuseTap(duel, phase, side, action) : reasons.noBattle;
    case 'redeal':
      return SIDES.some((each) => duel.players[each].deck.seal === action.seal)
        ? reasons.notNow
        : undefined;
    case 'pledge':
    case 'unveil':
      return phase.name === 'restart' ? refuseAtRestart(duel, phase, side, action) : reasons.notNow;
    case 'say':
      return phase.name === action.gate && awaitedIn(duel).includes(side)
        ? undefined
        : reasons.notNow;
    case 'restore': {
      const player = duel.players[side];
      const needed = shortfallOf(player);
      if (phase.name !== 'floor' || needed === 0) return reasons.notNow;
      const picked = player.removed.filter(({ handle }) => action.cards.includes(handle));
      return picked.length === needed && action.cards.length === needed
        ? undefined
        : reasons.pickRemoved(needed);
    }
    case 'resolve':
    case 'pass': {
      if (phase.name !== 'effects') return reasons.notNow;
      if (side !== phase.order.turn) return reasons.notYourTurn;
      const due = dueFor(duel, side, phase.step);
      if (action.type === 'pass') return mayPass(due) ? undefined : reasons.mustResolve;
      return due[action.option ?? 0] ? undefined : reasons.notNow;
    }
    default:
      return reasons.notNow;
  }
}

export function* playInDuel(
  stage: Stage,
  duel: Duel,
  side: Side,
  action: Action,
): Procedure<Danmaku> {
  const { phase } = duel;
  if (action.type === 'redeal') {
    // A pledge's seal was lost with the deck's.
    if (phase.name === 'restart') phase.pledges = {};
    yield* redealDeck(duel.players[side].deck, action.seal, other(side));
    stage.emit({ type: 'redealt', ...subject(duel, side) });
  } else if (phase.name === 'battle' && 'seen' in action) {
    yield* playTap(stage, duel, phase, side, action);
  } else if (phase.name === 'restart' && (action.type === 'pledge' || action.type === 'unveil')) {
    yield* playAtRestart(stage, duel, phase, side, action);
  } else if (phase.name === 'effects' && action.type === 'resolve') {
    yield* resolve(stage, duel, side, itemAt(dueFor(duel, side, phase.step), action.option ?? 0));
    takeTurn(phase.order, 'resolve');
  } else if (phase.name === 'effects') {
    stage.emit({ type: 'passed', ...subject(duel, side) });
    takeTurn(phase.order, 'pass');
  } else if (action.type === 'restore') {
    const player = duel.players[side];
    bringBack(player, action.cards);
    stage.emit({ type: 'floor', ...subject(duel, side), cards: namesOf(player, action.cards) });
  } else if (action.type === 'say' && 'said' in phase) {
    phase.said[side] = action.yes;
    phase.time = Math.max(phase.time, stage.stamp.time);
  }
}

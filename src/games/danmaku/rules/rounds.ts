// The phases of a round, and how each leads to the next.
import { shuffle } from '../../../engine/secrets/deck';
import { checkAccidents } from './accidents';
import { beginBattle, hasHalted } from './battle';
import { damageTo } from './damage';
import { dueFor } from './due';
import { dealtField } from './field';
import { beginOrder, bothPassed, takeTurn } from './order';
import { freshRound, refill } from './players';
import { awaitedAtRestart, resume } from './restart';
import { both, other, type Side, SIDES } from './sides';
import {
  DECK_FLOOR,
  type Duel,
  type Effects,
  type EffectStep,
  type Gate,
  MAX_ROUNDS,
  type Player,
} from './state';
import { type Stage, subject } from './types';
import { changeLife, endIfDecided, finish } from './vitals';

/** How many removed cards this player must take back at a round's start. */
export const shortfallOf = ({ cards, removed }: Player): number =>
  Math.max(0, Math.min(DECK_FLOOR - cards.length, removed.length));

/** Runs on to the next decision. */
export function runOn(stage: Stage, duel: Duel): void {
  while (!duel.result && !endIfDecided(stage, duel) && advance(stage, duel));
}

export function startRound(stage: Stage, duel: Duel): void {
  for (const side of SIDES) duel.players[side].thisRound = freshRound();
  duel.field = dealtField(both((side) => duel.players[side].cards));
  duel.phase = { name: 'floor' };
  stage.emit({ type: 'round', ...subject(duel, duel.first), round: ++duel.round });
}

/** Returns whether anything happened. */
function advance(stage: Stage, duel: Duel): boolean {
  const { phase } = duel;
  switch (phase.name) {
    case 'floor':
      if (SIDES.some((side) => shortfallOf(duel.players[side]) > 0)) return false;
      deal(stage, duel);
      return true;
    case 'effects':
      return advanceEffects(stage, duel, phase);
    case 'battle':
      // Only when both phones have stopped can no earlier tap still be on its way.
      if (!SIDES.every((side) => hasHalted(phase.taps, side))) return false;
      stopBattle(stage, duel);
      return true;
    case 'restart':
      if (awaitedAtRestart(duel, phase).length > 0) return false;
      resume(stage, duel, phase);
      return true;
    default:
      if (SIDES.some((side) => phase.said[side] === undefined)) return false;
      passGate(stage, duel, phase);
      return true;
  }
}

function deal(stage: Stage, duel: Duel): void {
  for (const player of Object.values(duel.players)) {
    player.cards = shuffle(player.deck, player.cards);
  }
  duel.field = dealtField(both((side) => duel.players[side].cards));
  for (const side of SIDES) refill(stage, duel, side);
  beginStep(duel, 'before');
}

function beginStep(duel: Duel, step: EffectStep): void {
  duel.phase = { name: 'effects', step, order: beginOrder(duel.first) };
}

function openGate(duel: Duel, name: Gate['name']): void {
  const before = both((side) => {
    const { name, life, accidents } = duel.players[side];
    return { name, life, accidents };
  });
  duel.phase = { name, said: {}, time: 0, before };
}

/** Effects are public, so a player who has none passes without being asked. */
function advanceEffects(stage: Stage, duel: Duel, { step, order }: Effects): boolean {
  const hasDue = (side: Side): boolean => dueFor(duel, side, step).length > 0;
  if (bothPassed(order) || !SIDES.some(hasDue)) {
    if (step === 'before') openGate(duel, 'ready');
    else if (step === 'after') dealDamage(stage, duel);
    else beginStep(duel, ({ early: 'bang', bang: 'late', late: 'after' } as const)[step]);
    return true;
  }
  if (hasDue(order.turn)) return false;
  stage.emit({ type: 'passed', ...subject(duel, order.turn) });
  takeTurn(order, 'pass');
  return true;
}

function stopBattle(stage: Stage, duel: Duel): void {
  const { halt } = duel.field;
  if (halt) stage.emit({ type: 'halted', ...subject(duel, halt.side), call: halt.call });
  if (halt?.call === 'agree' || halt?.call === 'drop') openGate(duel, 'paused');
  else endBattle(stage, duel);
}

function endBattle(stage: Stage, duel: Duel): void {
  const { assisted, check } = duel.options;
  if (assisted) beginStep(duel, 'early');
  else if (check === 'request') openGate(duel, 'ended');
  else runCheck(stage, duel);
}

function runCheck(stage: Stage, duel: Duel): void {
  openGate(duel, 'check');
  checkAccidents(stage, duel);
}

function dealDamage(stage: Stage, duel: Duel): void {
  openGate(duel, 'damage');
  for (const side of SIDES) {
    changeLife(stage, duel, side, duel.players[side].life - damageTo(duel, side));
  }
}

function passGate(stage: Stage, duel: Duel, { name, said, time }: Gate): void {
  switch (name) {
    case 'ready':
      beginBattle(stage, duel, time);
      break;
    case 'paused':
      if (said.sun && said.moon) endBattle(stage, duel);
      else duel.phase = { name: 'restart', pledges: {}, time };
      break;
    case 'ended':
      if (said.sun || said.moon) runCheck(stage, duel);
      else {
        stage.emit({ type: 'unchecked' });
        beginStep(duel, 'early');
      }
      break;
    case 'check':
      beginStep(duel, 'early');
      break;
    case 'damage':
      if (duel.round >= MAX_ROUNDS) finish(stage, { reason: 'rounds' });
      else {
        duel.first = other(duel.first);
        startRound(stage, duel);
      }
  }
}

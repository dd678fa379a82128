// What this phone does for its players unasked.
import { type AutoAction, scheduleAutoAction } from '../../../ui/auto-action';
import type { Action } from '../rules/actions';
import { hasHalted } from '../rules/battle';
import { dueFor, mayPass } from '../rules/due';
import { callBy, movesIn, getAutoCall } from '../rules/moves';
import { other, type Side, SIDES } from '../rules/sides';
import type { Danmaku } from '../rules/types';
import type { Arena } from './arena';

/** Time to take a card back before a battle ends by itself. */
const STUCK_MS = 800;
/** Time to read what is about to happen. */
const READING_MS = 1100;
const DAMAGE_MS = 2600;

function getAutoAction(arena: Arena, side: Side): AutoAction<Danmaku> | undefined {
  const schedule = (delayMs: number, action: Action, key?: unknown): AutoAction<Danmaku> => ({
    seat: side,
    action,
    delayMs,
    key,
  });
  const { battle, check } = arena;
  const sight = battle.sight([side]);
  const duel = arena.plain();
  const { phase } = duel;
  if (!arena.isAwaited(side) || !sight.opening(duel.players[side].deck.seal)) return undefined;
  const [move] = phase.name === 'battle' ? [] : movesIn(duel, side, sight);

  switch (phase.name) {
    case 'battle': {
      if (hasHalted(phase.taps, side)) return undefined;
      const isCutOff = !duel.field.halt && !battle.isPresent(other(side));
      const call = isCutOff ? 'drop' : getAutoCall(duel, phase, side, sight);
      const waits = call === 'stuck' || call === 'stall';
      if (!call || (waits && arena.countdown() > 0)) return undefined;
      return schedule(waits ? STUCK_MS : 0, callBy(phase, side, call));
    }
    case 'ready':
      return move && arena.ready[side] ? schedule(0, move) : undefined;
    case 'restart':
      return move && schedule(0, move);
    case 'effects': {
      const due = dueFor(duel, side, phase.step);
      return move && due.length === 1 && !mayPass(due)
        ? schedule(READING_MS, move, due)
        : undefined;
    }
    case 'check': {
      const isClean = !check.isRunning() && !check.shown().some(({ fault }) => fault);
      return move && isClean ? schedule(READING_MS / 2, move) : undefined;
    }
    case 'damage':
      return move && schedule(DAMAGE_MS, move);
    default:
      return undefined;
  }
}

export function scheduleAutoActions(arena: Arena): void {
  for (const side of SIDES) {
    scheduleAutoAction(arena.battle, () =>
      arena.battle.mySeats().includes(side) ? getAutoAction(arena, side) : undefined,
    );
  }
}

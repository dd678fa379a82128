import { createEffect, createMemo } from 'solid-js';
import type { GameTypes, SeatId } from '../engine/ruleset';
import { scheduleTimeout } from './delay';
import type { Battle } from './game-view';

/** A move that a phone makes for its player, after a delay in which the table can follow. */
export interface AutoAction<G extends GameTypes> {
  seat: SeatId;
  action: G['action'];
  delayMs: number;
  /** Tells apart two consecutive moves that have the same action. */
  key?: unknown;
}

/** Plays the action that `getDue` returns, unless the result changes before its delay is over. */
export function scheduleAutoAction<G extends GameTypes>(
  battle: Pick<Battle<G>, 'act'>,
  getDue: () => AutoAction<G> | undefined,
): void {
  const due = createMemo(getDue, { equals: (a, b) => JSON.stringify(a) === JSON.stringify(b) });
  createEffect(due, (current) => {
    if (!current) return undefined;
    const { seat, action, delayMs } = current;
    return scheduleTimeout(delayMs, () => battle.act(seat, action, { automatic: true }));
  });
}

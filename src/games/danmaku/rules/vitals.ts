import { other, type Side, SIDES } from './sides';
import type { Contest, Result, Vitals } from './state';
import { type Stage, subject } from './types';

/** The life that a player's first and second accidents cost. The next one loses the game. */
export const ACCIDENT_COSTS = [3, 6] as const;
export const LOSING_ACCIDENT = ACCIDENT_COSTS.length + 1;

export function afterAccident({ name, life, accidents }: Vitals): Vitals {
  return {
    name,
    life: Math.max(0, life - (ACCIDENT_COSTS[accidents] ?? 0)),
    accidents: Math.min(LOSING_ACCIDENT, accidents + 1),
  };
}

export function sufferAccident(stage: Stage, contest: Contest, side: Side): void {
  const player = contest.players[side];
  const { accidents: nth, life } = Object.assign(player, afterAccident(player));
  stage.emit({ type: 'accident', ...subject(contest, side), nth, life });
}

export function changeLife(stage: Stage, contest: Contest, side: Side, life: number): void {
  const player = contest.players[side];
  const change = Math.max(0, life) - player.life;
  if (change === 0) return;
  player.life += change;
  const type = change < 0 ? 'lost' : 'gained';
  stage.emit({ type, ...subject(contest, side), amount: Math.abs(change), life: player.life });
}

/** The result, if somebody has lost. Two players who lose at once draw. */
export function verdictOn({ players }: Contest): Result | undefined {
  const crashed = SIDES.filter((side) => players[side].accidents >= LOSING_ACCIDENT);
  const [loser, second] = SIDES.filter(
    (side) => players[side].life === 0 || crashed.includes(side),
  );
  if (!loser) return undefined;
  const reason = crashed.length > 0 ? 'accidents' : 'life';
  return second ? { reason } : { winner: other(loser), reason };
}

export function finish(stage: Stage, result: Result): void {
  const { current } = stage.state;
  current.result = result;
  const winner = result.winner && 'players' in current ? current.players[result.winner] : undefined;
  stage.emit({ type: 'end', result, winner: winner?.name });
}

/** Returns whether the match is over. */
export function endIfDecided(stage: Stage, contest: Contest): boolean {
  const result = verdictOn(contest);
  if (result) finish(stage, result);
  return result !== undefined;
}

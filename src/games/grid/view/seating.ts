import type { Battle } from '../../../ui/game-view';
import type { SeatId } from '../../../engine/ruleset';
import type { Correction } from '../rules/actions';
import { GK, sideOfSeat } from '../rules/seats';
import { type Side, TEAMS } from '../rules/state';
import type { Grid, Prompt } from '../rules/types';

export type GridBattle = Battle<Grid>;

export const mySeatFor = (battle: GridBattle, side: Side): SeatId | undefined =>
  battle.mySeats().find((seat) => sideOfSeat(seat) === side);

/** Then the phone is passed round, and shows a secret only when asked to. */
export const playsBothTeams = (battle: GridBattle): boolean =>
  TEAMS.every((team) => mySeatFor(battle, team) !== undefined);

export function promptOf<Type extends Prompt['type']>(
  battle: GridBattle,
  type: Type,
): Extract<Prompt, { type: Type }> | undefined {
  const question = battle.question();
  const prompt = question?.kind === 'choice' ? question.prompt : undefined;
  return [prompt].find((one): one is Extract<Prompt, { type: Type }> => one?.type === type);
}

export const isAsked = (battle: GridBattle): boolean =>
  battle.mySeats().includes(battle.question()?.seat ?? '');

export const mayCorrect = (battle: GridBattle): boolean =>
  battle.mySeats().length > 0 && !battle.state.result;

/** The seat of this phone's whose answer or move the table waits for. */
export const getAskedSeat = (battle: GridBattle): SeatId | undefined =>
  battle.waitingFor().find((seat) => battle.mySeats().includes(seat));

/** Makes a correction, or puts it to those who must agree. */
export const correct = (battle: GridBattle, action: Correction): boolean =>
  battle.act(
    mySeatFor(battle, 'neutral') ?? getAskedSeat(battle) ?? battle.mySeats()[0] ?? GK,
    action,
  );

import type { Bot, BotTools, Game } from '../engine/game';
import { History } from '../engine/match/history';
import type { Input, Match } from '../engine/match/match';
import { startOf } from '../engine/match/start';
import type { GameTypes, SeatId } from '../engine/ruleset';
import type { Effort } from '../engine/levels';
import { search } from './search';
import { createInformationSet } from './information-set';

/** A policy, or the search at some effort. */
export type Player<G extends GameTypes> = Bot<G> | Effort;

export interface LineUp<G extends GameTypes> {
  bot: Bot<G>;
  /** To be called after every move. */
  follow?: (match: Match<G>, input: Input<G>) => void;
}

/** One bot for one game, which plays each side as that side's player would. */
export function createLineUp<G extends GameTypes>(
  game: Game<G>,
  setup: G['setup'],
  playerOf: (side: string) => Player<G>,
): LineUp<G> {
  const { rules } = game;
  const history = new History(rules, startOf(rules, setup));
  const playerAt = (seat: SeatId): Player<G> =>
    playerOf(rules.seats(history.match.state).find(({ id }) => id === seat)?.side ?? '');
  const think = (seat: SeatId, effort: Effort, tools: BotTools): Input<G> | undefined =>
    search(game, createInformationSet(history, seat, tools.sight), { ...effort, ...tools });

  return {
    follow: ({ stamp }, input) => void history.push({ input, stamp, device: '', automatic: true }),
    bot: {
      act(now, seat, tools) {
        const player = playerAt(seat);
        if ('act' in player) return player.act(now, seat, tools);
        const input = think(seat, player, tools);
        return input?.kind === 'action' ? input.action : undefined;
      },
      choose(now, question, tools) {
        const player = playerAt(question.seat);
        if ('act' in player) return player.choose?.(now, question, tools);
        const input = think(question.seat, player, tools);
        return input?.kind === 'answer' ? (input.value as number[]) : undefined;
      },
    },
  };
}

import stringify from 'safe-stable-stringify';
import type { BotTools, Game } from '../engine/game';
import { range } from '../engine/lists';
import type { Input, Match } from '../engine/match/match';
import { chooseRandomly } from './playout';
import type { GameTypes, SeatId } from '../engine/ruleset';

/** A choice can have too many answers to list, so this many are drawn. */
const ANSWERS_DRAWN = 8;

/** The different moves worth trying, the quick policy's first. None, if that would wait. */
export function listCandidates<G extends GameTypes>(
  game: Game<G>,
  match: Match<G>,
  seat: SeatId,
  tools: BotTools,
): Input<G>[] {
  const inputs = match.question ? answers(game, match, tools) : actions(game, match, seat, tools);
  return [...new Map(inputs.map((input) => [stringify(input), input])).values()];
}

function actions<G extends GameTypes>(
  { bot, rules, strategy }: Game<G>,
  { state }: Match<G>,
  seat: SeatId,
  tools: BotTools,
): Input<G>[] {
  const quick = bot.act(state, seat, tools);
  if (!quick) return [];
  const others =
    strategy.candidates?.(state, seat, tools) ?? rules.legalActions(state, seat, tools.sight);
  return [quick, ...others].map((action) => ({ kind: 'action', seat, action }));
}

function answers<G extends GameTypes>(
  { bot }: Game<G>,
  { state, question }: Match<G>,
  tools: BotTools,
): Input<G>[] {
  if (question?.kind !== 'choice') return [];
  const quick = bot.choose?.(state, question, tools);
  const isOpen = !quick || (bot.weighs?.(question) ?? false);
  const drawn = range(isOpen ? ANSWERS_DRAWN : 0).map(() => chooseRandomly(question, tools));
  return [...(quick ? [quick] : []), ...drawn].map((value) => ({ kind: 'answer', value }));
}

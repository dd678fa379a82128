import type { Bot, Game } from '../engine/game';
import type { Input } from '../engine/match/match';
import { BOT_PACE, getNextInput, createRandomBot } from './playout';
import type { Random } from '../engine/random';
import type { GameTypes } from '../engine/ruleset';
import type { InformationSet } from './information-set';
import { type Determinization, createDeterminizer } from './determinization';

interface Course<G extends GameTypes> {
  bot: Bot<G>;
  random: Random;
  first?: Input<G>;
  /** The most moves to make. Dice, reveals and choices are moves too. */
  depth: number;
  isFarEnough?: (state: G['state']) => boolean;
}

/** Plays on in a world, and returns how many moves that took. */
export function playOn<G extends GameTypes>(
  { match, dealer }: Determinization<G>,
  { bot, random, first, depth, isFarEnough }: Course<G>,
): number {
  const { rules, state } = match;
  const players = { bot, dealer, random };
  for (let moves = 0; moves < depth; moves++) {
    if (!match.question && (rules.outcome(state) ?? isFarEnough?.(state))) return moves;
    const input = (moves === 0 ? first : undefined) ?? getNextInput(match, players);
    if (!input) return moves;
    match.play(input, { id: match.stamp.id + 1, time: match.stamp.time + BOT_PACE });
  }
  return depth;
}

/** Runs playouts as the search does, each in a world of its own, and returns the moves made. */
export function runPlayouts<G extends GameTypes>(
  game: Game<G>,
  view: InformationSet<G>,
  options: { playouts: number; depth: number; random: Random; bot?: Bot<G> },
): number {
  const { playouts, depth, random, bot = createRandomBot(game) } = options;
  const imagine = createDeterminizer(game, view);
  let moves = 0;
  for (let played = 0; played < playouts; played++) {
    moves += playOn(imagine(random), { bot, random, depth });
  }
  return moves;
}

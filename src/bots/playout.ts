import type { Bot, BotTools, Game } from '../engine/game';
import { range } from '../engine/lists';
import { createAnswerer } from '../engine/match/answers';
import { type Input, Match } from '../engine/match/match';
import type { ChoiceQuestion } from '../engine/match/question';
import { startOf } from '../engine/match/start';
import { pick, type Random, shuffled } from '../engine/random';
import type { GameTypes, Outcome, SeatId } from '../engine/ruleset';
import type { Dealer } from '../engine/secrets/dealer';

/** A game that has not ended after this many moves counts as stuck. */
const MAX_MOVES = 50_000;

/** The table time between two bots' moves, in milliseconds. */
export const BOT_PACE = 200;

export function createRandomBot<G extends GameTypes>(game: Game<G>): Bot<G> {
  return {
    act(state, seat, tools) {
      const legal = game.rules.legalActions(state, seat, tools.sight);
      return legal.length > 0 ? pick(legal, tools.random) : game.bot.act(state, seat, tools);
    },
  };
}

export function chooseRandomly(question: ChoiceQuestion, { sight, random }: BotTools): number[] {
  const options = range(question.options).filter(
    (option) => question.suits?.(option, sight) ?? true,
  );
  const expected = question.least + random(question.most - question.least + 1);
  return shuffled(options, random).slice(0, expected);
}

export interface Players<G extends GameTypes> {
  bot: Bot<G>;
  dealer: Dealer;
  random: Random;
}

/** What a bot would do next for one of these seats, if the game waits on any of them. */
export function getNextInput<G extends GameTypes>(
  match: Match<G>,
  { bot, dealer, random }: Players<G>,
  seats: readonly SeatId[] = match.waitingFor,
): Input<G> | undefined {
  const { question, state } = match;
  const toolsOf = (seat: SeatId): BotTools => ({
    sight: dealer.sight([seat]),
    seal: dealer.seal,
    random,
  });
  if (!question) {
    for (const seat of seats.length > 1 ? shuffled(seats, random) : seats) {
      const action = bot.act(state, seat, toolsOf(seat));
      if (action) return { kind: 'action', seat, action };
    }
    return undefined;
  }
  if (!seats.includes(question.seat)) return undefined;
  if (question.kind === 'choice') {
    const tools = toolsOf(question.seat);
    const value = bot.choose?.(state, question, tools) ?? chooseRandomly(question, tools);
    return { kind: 'answer', value };
  }
  // Far quicker than the dealer's hashes, and nobody here needs dice that survive an undo.
  const answer = createAnswerer(dealer, (dice) => dice.map((sides) => random(sides) + 1));
  return { kind: 'answer', value: answer(question) };
}

/** Plays a game to its end. Throws if it gets stuck: no move, a refused move, or no end. */
export function playOut<G extends GameTypes>(
  game: Game<G>,
  setup: G['setup'],
  players: Players<G>,
  afterMove?: (match: Match<G>, input: Input<G>, events: G['event'][]) => void,
): Outcome {
  const { rules } = game;
  const match = new Match(rules, { state: startOf(rules, setup) });
  for (let id = 1; id <= MAX_MOVES; id++) {
    const outcome = match.question ? undefined : rules.outcome(match.state);
    if (outcome) return outcome;
    const input = getNextInput(match, players);
    if (!input) throw new Error('Nobody has a legal move');
    const refusal = match.refuse(input);
    if (refusal) throw new Error(`A bot's move was refused: ${refusal.en}`);
    const { events } = match.play(input, { id, time: id * BOT_PACE });
    afterMove?.(match, input, events);
  }
  throw new Error(`No end after ${MAX_MOVES} moves`);
}

import type { Game } from '../engine/game';
import { itemAt } from '../engine/lists';
import type { Input } from '../engine/match/match';
import { startOf } from '../engine/match/start';
import { playOut } from './playout';
import type { Random } from '../engine/random';
import type { GameTypes } from '../engine/ruleset';
import { type LineUp, createLineUp, type Player } from './line-up';
import { Dealer } from '../engine/secrets/dealer';
import { addToScore, addToTally, type Ending, createScore, createTally } from './tally';
import type { Score, Tally } from './tally';
import { en } from '../engine/text';

export interface Contest<G extends GameTypes> {
  bot: Player<G>;
  /** Plays against `bot`. Without one, `bot` plays every side. */
  rival?: Player<G>;
  random: Random;
  /** Played every time in place of the samples, with the dealer that sealed it. */
  encounter?: { setup: G['setup']; dealer: Pick<Dealer, 'secrets'> };
}

export interface Played<G extends GameTypes> {
  setup: G['setup'];
  inputs: Input<G>[];
  ending: Ending | { fault: string };
}

/** Lets bots play one game. Against a rival, `bot` takes the side given. */
export function playGame<G extends GameTypes>(
  game: Game<G>,
  { bot, rival, random, encounter }: Contest<G>,
  botSide?: string,
): Played<G> {
  const openings = { ...encounter?.dealer.secrets.openings };
  const dealer = new Dealer({ key: String(random(2 ** 31)), openings });
  const setup = encounter ? encounter.setup : game.sample(dealer.seal, random);
  const inputs: Input<G>[] = [];
  try {
    const players: LineUp<G> =
      !rival && 'act' in bot
        ? { bot }
        : createLineUp(game, setup, (side) => (rival && side !== botSide ? rival : bot));
    let last: G['state'] | undefined;
    const { winner } = playOut(
      game,
      setup,
      { bot: players.bot, dealer, random },
      (match, input) => {
        last = match.state;
        inputs.push(input);
        players.follow?.(match, input);
      },
    );
    const state = last ?? startOf(game.rules, setup);
    return { setup, inputs, ending: endingOf(game, state, winner) };
  } catch (error) {
    return { setup, inputs, ending: { fault: String(error) } };
  }
}

function endingOf<G extends GameTypes>(
  { sides, strategy }: Game<G>,
  state: G['state'],
  winner: string | undefined,
): Ending {
  const ending: Ending = { winner, length: strategy.length(state), sides: {} };
  for (const side of sides) {
    const name = strategy.entrant?.(state, side);
    ending.sides[side] = { health: strategy.health(state, side), entrant: name && en(name) };
  }
  return ending;
}

export interface Simulation<G extends GameTypes> extends Tally {
  /** How `bot` did against its rival, taking each side in turn. */
  player?: Score;
  last: Played<G>;
}

/** Plays one game after another for as long as it is asked, and yields the tally so far. */
export function* runSimulations<G extends GameTypes>(
  game: Game<G>,
  contest: Contest<G>,
): Generator<Simulation<G>, never> {
  const tally = createTally(game.sides);
  const player = contest.rival && createScore();
  for (;;) {
    const side = itemAt(game.sides, tally.games % game.sides.length);
    const last = playGame(game, contest, side);
    addToTally(tally, last.ending);
    if (player && 'sides' in last.ending) addToScore(player, side, last.ending);
    yield Object.assign(tally, { player, last });
  }
}

export function simulate<G extends GameTypes>(
  game: Game<G>,
  { games, ...contest }: Contest<G> & { games: number },
): Simulation<G> {
  const running = runSimulations(game, contest);
  for (;;) {
    const { value } = running.next();
    if (value.games >= games) return value;
  }
}

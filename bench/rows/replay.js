import { Match } from '../../src/engine/match/match';
import { startOf } from '../../src/engine/match/start';
import { Timeline } from '../../src/engine/timeline/timeline';
import { loadGame } from '../../src/games/registry';
import { recordPlayout } from '../../src/client/record-playout';
import { recordGames } from '../games';
import { CreateGameReducer, InitializeGame, peerGame, peerMove } from '../peer';
import { medianMs } from '../timing';

const ACTIONS = 10_000;

/** Groups a game's moves so that each group ends with no question open. */
function peerMoves(game, setup, moves) {
  const match = new Match(game.rules, { state: startOf(game.rules, setup) });
  const groups = [];
  for (const { input, stamp } of moves) {
    if (!match.question) groups.push([]);
    groups.at(-1).push(structuredClone({ input, stamp }));
    match.play(input, stamp);
  }
  return groups.map((group) => peerMove(group));
}

function playChecked(match, _, moves) {
  for (const { input, stamp } of moves) if (!match.refuse(input)) match.play(input, stamp);
}

async function row(id) {
  const game = await loadGame(id);
  const { rules } = game;
  const battles = recordGames(game, ACTIONS).map(({ setup, inputs }) => {
    const { timeline, fingerprint } = recordPlayout(game, setup, inputs).table;
    const entries = timeline.steps.map(({ entry }) => entry);
    return { setup, entries, fingerprint, moves: peerMoves(game, setup, timeline.history.moves) };
  });

  const ours = ({ setup, entries }) => {
    const timeline = new Timeline(rules, setup);
    timeline.follow(entries, 0);
    return timeline.match;
  };
  const theirs = ({ setup, moves }) => {
    const config = peerGame(game, startOf(rules, setup), playChecked);
    const start = InitializeGame({ game: config, numPlayers: 1 });
    return new Match(rules, moves.reduce(CreateGameReducer({ game: config }), start).G);
  };
  function timed(replay, options) {
    let ends;
    const ms = medianMs(() => (ends = battles.map(replay)), options);
    if (ends.some((match, index) => match.fingerprint() !== battles[index].fingerprint)) {
      throw new Error(`A replay of ${id} came to another state`);
    }
    return ms;
  }

  const ourMs = timed(ours, { runs: 5, warmUps: 1 });
  // One run of the peer takes many seconds, which is warm-up enough.
  const theirMs = timed(theirs, { runs: 1, warmUps: 0 });
  return {
    name: `replay of 10,000 actions, ${id}: ${ourMs.toFixed(0)} ms against ${theirMs.toFixed(0)}`,
    unit: 'times the peer',
    value: theirMs / ourMs,
    atLeast: 20,
  };
}

export default async () => [await row('count'), await row('weiss')];

import { Match } from '../../src/engine/match/match';
import { getNextInput } from '../../src/bots/playout';
import { seededRandom } from '../../src/engine/random';
import { runPlayouts } from '../../src/bots/playouts';
import { createInformationSet } from '../../src/bots/information-set';
import { game } from '../../src/games/count/game';
import { gmPhone } from '../../src/client/testing/count';
import { samples } from '../../src/games/count/content/encounters';
import { InitializeGame, MCTSBot, peerGame } from '../peer';
import { medianMs } from '../timing';

const PLAYOUTS = 300;
const DEPTH_IN_ACTIONS = 20;

export default async function () {
  const { rules } = game;
  const table = gmPhone(samples[0].file);
  const { dealer, timeline } = table;
  const random = seededRandom('bench');

  // The peer's search is shown every card, which spares it the imagining that ours does.
  const sight = dealer.sight(['gm']);
  let peerMoves = 0;
  const config = peerGame(game, structuredClone(timeline.match.state), (match, _, first) => {
    const players = { bot: game.bot, dealer, random };
    for (let input = first; input; input = match.question && getNextInput(match, players)) {
      match.play(input, { id: ++peerMoves, time: 0 });
    }
  });
  const enumerate = (G) =>
    new Match(rules, G).waitingFor.flatMap((seat) =>
      rules
        .legalActions(G.state, seat, sight)
        .map((action) => ({ move: 'play', args: [{ kind: 'action', seat, action }] })),
    );
  const peer = new MCTSBot({
    game: config,
    enumerate,
    seed: 1,
    iterations: PLAYOUTS,
    playoutDepth: DEPTH_IN_ACTIONS,
  });
  const start = InitializeGame({ game: config, numPlayers: 1 });
  await peer.play(start, '0');
  peerMoves = 0;
  const began = performance.now();
  await peer.play(start, '0');
  const theirs = PLAYOUTS / (performance.now() - began);

  // Ours counts dice as moves too, so it goes as many moves deep as the peer's did.
  const options = { playouts: PLAYOUTS, depth: Math.ceil(peerMoves / PLAYOUTS), random };
  const view = createInformationSet(timeline.history, 'gm', sight);
  const ours = PLAYOUTS / medianMs(() => runPlayouts(game, view, options), { runs: 5, warmUps: 1 });
  const perSecond = (rate) => Math.round(rate * 1000);
  return [
    {
      name: `bot playouts a second, count: ${perSecond(ours)} against ${perSecond(theirs)}`,
      unit: 'times the peer',
      value: ours / theirs,
      atLeast: 10,
    },
  ];
}

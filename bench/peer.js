// Entaku's own rules as a boardgame.io game. Its moves cannot stop to ask, so one move is an action
// with all of its answers: fewer moves than Entaku has entries, which favours the peer.
import { createRequire } from 'node:module';
import { Match } from '../src/engine/match/match';

// Its docs advise production mode, which drops its checks, and no undo stack where speed matters.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = require('boardgame.io/internal');
export { CreateGameReducer, InitializeGame };
export const { MCTSBot } = require('boardgame.io/ai');

export function peerGame(game, state, play) {
  return ProcessGameConfig({
    disableUndo: true,
    setup: () => ({ state, diceRolled: 0 }),
    endIf: ({ G }) => game.rules.outcome(G.state),
    moves: {
      play(context, ...args) {
        const match = new Match(game.rules, context.G);
        play(match, context, ...args);
        context.G.diceRolled = match.diceRolled;
      },
    },
  });
}

export const peerMove = (...args) => ({
  type: 'MAKE_MOVE',
  payload: { type: 'play', args, playerID: '0' },
});

import type { Game } from '../../engine/game';
import { parseInput } from '../../engine/schemas';
import { pig } from './listing';
import { actionSchema, GOAL, otherThan, type Pig, rules, SIDES } from './rules';
import { type State, stateSchema, winnerOf } from './rules';
import { journal, names, say } from './words';

const readState = (input: unknown): State => parseInput(stateSchema, input);

export const game: Game<Pig> = {
  id: pig.id,
  rules,
  sides: SIDES,
  sample: () => readState({}),
  migrateState: readState,

  title: () => pig.name,
  describe: ({ type, side, points }) => journal[type](names[side], points),
  progress(state) {
    const winner = winnerOf(state);
    return winner ? say.wins(names[winner]) : say.turn(names[state.turn]);
  },

  bot: {
    act: (state) => ({
      type: state.pot < Math.min(20, GOAL - state[state.turn]) ? 'roll' : 'bank',
    }),
  },

  strategy: {
    playouts: 200,
    length: (state) => state.turns,
    health: (state, side) => Math.max(0, 1 - state[otherThan(side)] / GOAL),
    lead: (state, side) => (state.gold - state.silver) / (side === 'gold' ? 10 : -10),
    isFarEnough: (state, start) => state.turns > start.turns + 2,
  },

  lab: {
    stage: readState,
    interpret: (type, { state }) => ({
      kind: 'action',
      seat: state.turn,
      action: parseInput(actionSchema, { type }),
    }),
    observe: (state) => state,
  },
};

import * as v from 'valibot';
import { askDice } from '../../engine/match/ask';
import type { Ruleset } from '../../engine/ruleset';
import { wholeNumber } from '../../engine/schemas';
import { names, say } from './words';

export const GOAL = 30;
export const SIDES = ['gold', 'silver'] as const;
export type Side = (typeof SIDES)[number];

const points = v.optional(wholeNumber(0, 1_000_000), 0);

/** A set-up is a whole position here. Left empty, it is the start of a game. */
export const stateSchema = v.object({
  turn: v.optional(v.picklist(SIDES), 'gold'),
  turns: v.optional(wholeNumber(1, 1_000_000), 1),
  pot: points,
  gold: points,
  silver: points,
});
export type State = v.InferOutput<typeof stateSchema>;

export const actionSchema = v.variant('type', [
  v.object({ type: v.literal('roll') }),
  v.object({ type: v.literal('bank') }),
]);

export interface Pig {
  setup: State;
  state: State;
  action: v.InferOutput<typeof actionSchema>;
  event: { type: 'rolled' | 'lost' | 'banked'; side: Side; points: number };
  prompt: never;
}

export const otherThan = (side: string): Side => (side === 'gold' ? 'silver' : 'gold');

export const winnerOf = (state: State): Side | undefined =>
  SIDES.find((side) => state[side] >= GOAL);

const waitingFor = (state: State): string[] => (winnerOf(state) ? [] : [state.turn]);

export const rules: Ruleset<Pig> = {
  version: 1,
  setupSchema: stateSchema,
  actionSchema,
  start: (setup) => setup,
  seats: () => SIDES.map((side) => ({ id: side, name: names[side], side })),
  waitingFor,
  timing: () => 'turn',

  legalActions: (state, seat) =>
    ([{ type: 'roll' }, { type: 'bank' }] as const).filter(
      (action) => !rules.refuse(state, seat, action),
    ),

  refuse(state, seat, action) {
    if (!waitingFor(state).includes(seat)) return say.notYourTurn;
    return action.type === 'bank' && state.pot === 0 ? say.emptyPot : undefined;
  },

  *play(scene, seat, action) {
    const { state } = scene;
    const side = state.turn;
    if (action.type === 'roll') {
      const [face = 1] = yield* askDice(scene, seat, [6], say.roll);
      if (face > 1) {
        state.pot += face;
        scene.emit({ type: 'rolled', side, points: face });
        return;
      }
      scene.emit({ type: 'lost', side, points: state.pot });
    } else {
      state[side] += state.pot;
      scene.emit({ type: 'banked', side, points: state.pot });
    }
    state.pot = 0;
    state.turn = otherThan(side);
    state.turns++;
  },

  outcome(state) {
    const winner = winnerOf(state);
    return winner && { winner };
  },
};

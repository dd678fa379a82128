import * as v from 'valibot';
import { parseInput } from '../../engine/schemas';
import { shownFace } from '../../engine/secrets/deck';
import { type Setup, setupSchema } from './rules/setup';
import { both, other, SIDES, sideSchema } from './rules/sides';

const playerSchema = v.looseObject({
  deck: v.object({
    faces: v.array(v.looseObject({})),
    exposure: v.array(v.union([v.number(), v.picklist(['owner', 'nobody'])])),
  }),
  removed: v.array(v.object({ handle: v.number(), forGood: v.boolean() })),
});

/** What is read here, of a state of any version. `setupSchema` checks what is passed through. */
const sourceSchema = v.object({
  current: v.variant('mode', [
    v.looseObject({ mode: v.literal('lobby') }),
    v.looseObject({ mode: v.literal('paper') }),
    v.looseObject({
      mode: v.literal('duel'),
      round: v.number(),
      first: sideSchema,
      phase: v.object({ name: v.string() }),
      players: v.object({ sun: playerSchema, moon: playerSchema }),
    }),
  ]),
});

/** Goes on from the start of the round, or of the next if its damage was dealt. */
export function migrateState(state: unknown): Setup {
  const { current } = parseInput(sourceSchema, state);
  if (current.mode === 'lobby') return parseInput(setupSchema, { ...current, mode: 'duel' });
  if (current.mode === 'paper') return parseInput(setupSchema, { mode: 'paper', resume: current });

  const isDone = current.phase.name === 'damage';
  const players = both((side) => {
    const player = current.players[side];
    const removed = player.removed.map(({ handle, forGood }) => ({
      ...shownFace(player.deck, handle),
      forGood,
    }));
    return { ...player, removed };
  });
  return parseInput(setupSchema, {
    mode: 'duel',
    options: current.options,
    roster: SIDES.map((side) => current.players[side].character),
    resume: {
      round: current.round + (isDone ? 1 : 0),
      first: isDone ? other(current.first) : current.first,
      players,
    },
  });
}

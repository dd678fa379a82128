import type { Game } from '../../engine/game';
import { pick } from '../../engine/random';
import { parseInput } from '../../engine/schemas';
import { samples } from './content/encounters';
import { readEncounter } from './encounter';
import { describe } from './i18n/journal';
import { terms, verdictOf } from './i18n/terms';
import { lab } from './lab';
import { rematch } from './rematch';
import { createBotRestoreAction } from './restore';
import { rules } from './rules/ruleset';
import { setupSchema, sideSchema } from './rules/state';
import { byTactics } from './rules/tactics';
import type { Count } from './rules/types';
import { strategy } from './strategy';

export const game: Game<Count> = {
  id: 'count',
  rules,
  sides: sideSchema.options,
  lab,
  strategy,
  rematch,
  describe,
  readEncounter,
  bot: {
    act: (state, _seat, { sight, seal }) =>
      createBotRestoreAction(state, sight, seal) ?? byTactics(state, sight),
  },
  title: (state) => state.name,
  progress: ({ result, round }) => (result ? verdictOf(result) : terms.round(round)),
  sample: (seal, random) => readEncounter(pick(samples, random).file, seal),
  // A state is a set-up with its round and values filled in.
  migrateState: (state) => parseInput(setupSchema, state),
};

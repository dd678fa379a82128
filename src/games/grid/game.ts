import * as v from 'valibot';
import type { Game } from '../../engine/game';
import { pick } from '../../engine/random';
import { parseInput } from '../../engine/schemas';
import { bot } from './bot';
import { maps } from './content/maps';
import { describe } from './i18n/journal';
import { terms, verdictOf } from './i18n/terms';
import { lab } from './lab';
import { readPosition } from './position';
import { rematch } from './rematch';
import { rules } from './rules/ruleset';
import { setupSchema, TEAMS } from './rules/state';
import type { Grid } from './rules/types';
import { strategy } from './strategy';

export const game: Game<Grid> = {
  id: 'grid',
  rules,
  sides: TEAMS,
  bot,
  strategy,
  rematch,
  lab,
  describe,
  readEncounter: readPosition,
  title: (state) => state.name,
  progress({ result, turn, turns, phase }) {
    if (result) return verdictOf(result);
    return turn === 0 ? terms.muster : terms.phase(turn, turns, phase);
  },
  sample: (_seal, random) => v.parse(setupSchema, pick(Object.values(maps), random)),
  // A state is a set-up. The rest of an action that had stopped to ask is dropped.
  migrateState(state) {
    const setup = parseInput(setupSchema, state);
    // A deployment that is still secret is made anew, or going on would open it.
    if (setup.turn === 0) for (const team of TEAMS) delete setup.teams[team].deployment;
    return setup;
  },
};

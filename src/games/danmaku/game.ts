import type { Game } from '../../engine/game';
import { bot } from './bot';
import { migrateState } from './migrate-state';
import { roster } from './content/roster';
import { readEncounter } from './encounter';
import { describe } from './i18n/journal';
import { terms, verdictOf } from './i18n/terms';
import { lab } from './lab';
import { rematch } from './rematch';
import { rules } from './rules/ruleset';
import { SIDES } from './rules/sides';
import type { Danmaku } from './rules/types';
import { strategy } from './strategy';

export const game: Game<Danmaku> = {
  id: 'danmaku',
  rules,
  sides: SIDES,
  bot,
  strategy,
  rematch,
  lab,
  describe,
  readEncounter,
  migrateState,
  sample: () => readEncounter({ roster }),

  title: ({ current }) =>
    current.mode === 'lobby'
      ? terms.duel
      : terms.versus(current.players.sun.name, current.players.moon.name),

  progress({ current }) {
    const { result } = current;
    if (current.mode === 'lobby') return result ? verdictOf(result, undefined) : terms.choosing;
    if (!result) return terms.round(current.round);
    return verdictOf(result, result.winner && current.players[result.winner].name);
  },
};

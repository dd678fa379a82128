import type { Game } from '../../engine/game';
import { pick } from '../../engine/random';
import type { Text } from '../../engine/text';
import { bot } from './bot';
import { migrateState } from './migrate-state';
import { sampleDecks } from './content/samples';
import { describe } from './i18n/journal';
import { phaseNames, ruleNames, terms, verdictOf } from './i18n/terms';
import { lab } from './lab/lab';
import { rematch } from './rematch';
import { rules } from './rules/ruleset';
import type { State } from './rules/state';
import type { Weiss } from './rules/types';
import { REFRESH_RULES, SEATS } from './rules/vocabulary';
import { strategy } from './strategy';

function progress({ result, paper, refresh, turn, phase }: State): Text {
  if (result) return verdictOf(result);
  if (paper) return ruleNames[refresh];
  const { en, ja } = phaseNames[phase];
  return turn === 0 ? { en, ja } : { en: `Turn ${turn} · ${en}`, ja: `${turn}ターン目・${ja}` };
}

export const game: Game<Weiss> = {
  id: 'weiss',
  rules,
  sides: SEATS,
  bot,
  strategy,
  rematch,
  lab,
  describe,
  progress,
  migrateState,
  title: ({ paper }) => (paper ? terms.paper : terms.sealed),

  sample: (seal, random) => ({
    paper: false,
    refresh: pick(REFRESH_RULES, random),
    white: { deck: seal('white', sampleDecks[0].cards) },
    black: { deck: seal('black', sampleDecks[1].cards) },
  }),
};

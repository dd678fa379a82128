import type { Game } from '../../engine/game';
import type { ForkedState } from '../../client/fork-state';
import { words } from '../../ui/i18n/words';
import type { Study } from './bench-screen';
import type { Case } from './cases';
import { Experiment } from './experiment';

export const ownPosition = { en: 'Your own position', ja: '自分で作る局面' };

export const studyOfCase = (game: Game, { label, subject, versions }: Case): Study => ({
  title: label || words.lab,
  subject,
  stage: () =>
    versions.map(({ name, scenario }) => ({
      name,
      experiment: Experiment.ofScenario(game, scenario),
    })),
});

export const studyOfSetup = (game: Game, forked: ForkedState): Study => ({
  title: words.lab,
  subject: ownPosition,
  stage: () => [{ name: '', experiment: Experiment.ofSetup(game, forked) }],
});

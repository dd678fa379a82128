import { expect, test } from 'vitest';
import { describeEnding } from './count/i18n/terms';
import { groundsOf } from './grid/i18n/terms';
import { causeOf } from './weiss/i18n/terms';

test.each([
  [
    describeEnding({ winner: 'enemy', reason: 'wiped' }),
    'The party has nobody left standing.',
    '味方は全滅した。',
  ],
  [describeEnding({ winner: 'party', reason: 'fled' }), 'The enemy has fled.', '敵は逃走した。'],
  [groundsOf({ winner: 'red', reason: 'surrender' }), 'Blue surrendered.', '青陣営が投了した。'],
  [causeOf({ winner: 'white', cause: 'level' }), 'Black reached level 4.', '黒がレベル4に達した。'],
  [causeOf({ cause: 'level' }), 'Each player reached level 4.', '両者がレベル4に達した。'],
])('a result names who lost, since every phone shows it: %$', (text, en, ja) => {
  expect(text).toEqual({ en, ja });
});

import { expect, test } from 'vitest';
import { summarise } from './summary';

const fine = { device: 'a', route: 'direct', hasMyEntries: true, agreement: 'agrees' };
const away = { ...fine, route: 'away', agreement: 'unknown' };

test.each([
  ['Saved', 'saved', []],
  ['In step', 'saved', [fine, fine]],
  ['Delivered', 'saved', [fine, away]],
  ['Saved here', 'saved', [fine, { ...away, hasMyEntries: false }]],
  ['Saving…', 'saving', [fine]],
  ['Disagree', 'saving', [fine, { ...fine, agreement: 'differs' }]],
  ['Not saved', 'failing', [fine]],
])('the bar says %s, and claims no more than holds for every phone', (text, saving, peers) => {
  expect(summarise(saving, { peers }).text.en).toBe(text);
});
